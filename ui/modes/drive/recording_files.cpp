#include "ui/modes/drive/recording_files.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/export/film.h"
#include "md3/files/output.h"
#include "ui/session/posing.h"

namespace ui {
namespace {

class RecordingDocument final : public Document {
public:
    RecordingDocument(Session& session, Driving& driving) : session_(session), driving_(driving) {}

    [[nodiscard]] std::string unsaved_version() const override {
        return driving_.is_worth_keeping() ? std::to_string(driving_.unsaved_moves) : "";
    }

    [[nodiscard]] std::function<void(UnsavedWork&)> snapshot() const override {
        return [drive = UnsavedDrive{driving_.map_course ? "" : driving_.course, driving_.mediator,
                                     driving_.recording->ticks()}](UnsavedWork& work) { add_drive(work, drive); };
    }

    [[nodiscard]] std::string describe(const UnsavedWork& work) const override {
        const auto drive = drive_in(work);
        return drive ? fmt::format("A recording of {:.1f} s", seconds_of(drive->ticks.size())) : "";
    }

    void restore(const UnsavedWork& work) override {
        driving_.unsaved_moves = 0;
        const auto drive = drive_in(work);
        if (!drive) return;
        if (!drive->course.empty()) driving_.course = drive->course;
        driving_.mediator = drive->mediator;
        driving_.mode_switch(ModePurpose::playing);
        driving_.map_course = drive->course.empty() ? driving_.map_on_show : nullptr;
        refresh_drive(session_, driving_);
        load_recording(session_, driving_, drive->ticks);
        driving_.unsaved_moves = moves_worth_keeping;
        driving_.is_recording_wanted = true;
        driving_.playing = false;
    }

    void when_saved(const Then& then) override {
        if (!driving_.is_worth_asking_about()) return then();
        ask(session_, Confirmation{"Unsaved recording",
                                   fmt::format("Drive mode has a recording of {:.1f} s that is not saved.",
                                               seconds_of(driving_.recording->ticks().size())),
                                   {{"Save…", [this, then] { ask_to_save_recording(session_, driving_, then); }},
                                    {"Discard", then}}});
    }

private:
    Session& session_;
    Driving& driving_;
};

}  // namespace

void open_recording(const Session& session, Driving& driving, const md3::fs::path& path) {
    load_recording(session, driving, md3::naming(md3::utf8_of(path), [&] {
                       return md3::read_controls(md3::read_file(path), driving.recording->world().rules.get());
                   }));
    driving.playing = driving.is_recording_wanted = true;
}

void ask_to_save_recording(Dialogue& dialogue, Driving& driving, const Then& then) {
    driving.mode_switch(ModePurpose::playing);
    ask(dialogue, save_as("Save the recording", "drive.csv", [&dialogue, &driving, then](const md3::fs::path& path) {
            const md3::Bytes table = md3::write_controls(driving.recording->ticks());
            md3::save_files(std::array{md3::FileToSave{path, table}}, md3::state_for_outputs());
            driving.unsaved_moves = 0;
            driving.is_recording_wanted = true;
            inform(dialogue.notice, "Wrote " + md3::utf8_of(path));
            if (then) then();
        }));
}

void write_drive_film(Session& session, Driving& driving, const md3::fs::path& path) {
    constexpr std::size_t ticks_per_picture = 5;
    driving.playing = false;
    const std::size_t end = driving.recording->position();
    const std::size_t first = end - std::min(static_cast<std::size_t>(driving.film_seconds / md3::tick_seconds), end);
    const auto recording = std::make_shared<md3::Recording>(*driving.recording);
    const auto film =
        std::make_shared<md3::FilmWriter>(md3::extension_of(md3::utf8_of(path)), driving.film_size.x,
                                          driving.film_size.y, 1 / (ticks_per_picture * md3::tick_seconds));
    recording->seek(session.figure(), first);
    session.tasks.start_in_steps("Drawing", [=, &session, size = driving.film_size, camera = driving.camera,
                                             scenery = driving.scenery](md3::Progress& progress) {
        const md3::Course& ground = *recording->world().course;
        const md3::Display display = display_of(session);
        const md3::DriveSetting setting{ground,
                                        scenery,
                                        display,
                                        md3::camera_on(recording->character(), ground, camera, 1),
                                        session.loaded->surroundings,
                                        static_cast<float>(size.x) / static_cast<float>(size.y)};
        const md3::DrivenPlayer& character = recording->character();
        const md3::PosedScene posed = display.first_person && !character.is_dead()
                                          ? md3::first_person_drive_scene(setting, session.figure(), character, 1)
                                          : md3::drive_scene(setting, session.figure(), character, 1);
        film->add(session.hooks.render(posed.scene, size, false));
        progress.done = static_cast<float>(recording->position() - first) / static_cast<float>(end - first + 1);
        if (recording->position() + ticks_per_picture <= end)
            return recording->seek(session.figure(), recording->position() + ticks_per_picture);
        md3::write_picture(path, film->finish());
        session.tasks.cancel();
        inform(session.notice, "Wrote " + md3::utf8_of(path));
    });
}

void add_drive(UnsavedWork& work, const UnsavedDrive& drive) {
    work.documents["drive/unsaved.csv"] = md3::write_controls(drive.ticks);
    work.documents["drive/course"] = drive.course;
    work.documents["drive/mediator"] = drive.mediator;
}

std::optional<UnsavedDrive> drive_in(const UnsavedWork& work) {
    if (!work.documents.contains("drive/unsaved.csv")) return std::nullopt;
    // The mediator may have been changed since an order was given, so any order is taken.
    return UnsavedDrive{work.text("drive/course"), work.text("drive/mediator"),
                        md3::read_controls(work.text("drive/unsaved.csv"), nullptr)};
}

std::unique_ptr<Document> recording_document(Session& session, Driving& driving) {
    return std::make_unique<RecordingDocument>(session, driving);
}

}  // namespace ui
