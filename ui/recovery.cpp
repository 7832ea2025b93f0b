#include "ui/recovery.h"

#include <fmt/chrono.h>

#include "md3/core/error.h"
#include "md3/files/saving.h"
#include "ui/build/building.h"
#include "ui/build/rig_files.h"
#include "ui/dialogs/dialogs.h"
#include "ui/drive/driving.h"
#include "ui/editing.h"
#include "ui/loading.h"

namespace ui {
namespace {

constexpr std::chrono::seconds time_between_copies{1};
constexpr std::string_view copy_name = "unsaved.zip";

/// A copy that no window holds, locked so that no other offers it too.
struct Abandoned {
    md3::fs::path folder;
    md3::FolderLock lock;
    UnsavedWork work;
};

WorkVersion version_of_work(const State& state) {
    WorkVersion version;
    for (const auto& [key, file] : state.draft.unsaved()) version.edits.push_back(file.revision);
    const Building& building = *state.building;
    if (building.is_unsaved()) version.rig = {building.rig, building.path, building.on_disk};
    if (state.driving->is_worth_keeping()) version.moves = state.driving->unsaved_moves;
    if (version == WorkVersion() || !state.loaded) return {};
    // A rig belongs on the player that it was built on, not on its baked result.
    version.request =
        building.showing_baked && version.edits.empty() ? building.showing_baked->second : state.loaded->request;
    return version;
}

UnsavedWork unsaved_work(const State& state, const WorkVersion& version) {
    UnsavedWork work{version.request, state.draft.unsaved(), version.rig};
    const Driving& driving = *state.driving;
    if (version.moves > 0) work.drive = {driving.course, driving.mediator, driving.recording->ticks()};
    return work;
}

void make_own_folder(Recovery& recovery) {
    if (md3::disk_state(recovery.folder).kind == md3::DiskKind::folder) return;
    recovery.folder = recovery.home / md3::name_for_now();
    std::error_code ignored;
    md3::fs::create_directories(recovery.folder, ignored);
    recovery.lock.emplace(recovery.folder, time_between_copies);
}

Worker::Finish write_copy(const md3::fs::path& path, const UnsavedWork& work) {
    try {
        md3::write_file(path, write_recovery_copy(work));
        return [](State& later) { later.recovery.has_failed = false; };
    } catch (...) {
        return [cause = md3::caught_message()](State& later) {
            if (!std::exchange(later.recovery.has_failed, true) && !later.notice.is_error)
                report_error(later, "no recovery copy can be kept, so save often: " + cause);
        };
    }
}

void remove_folder(const md3::fs::path& folder) {
    std::error_code ignored;
    if (!folder.empty()) md3::fs::remove_all(folder, ignored);
}

void wait_for_writer(State& state) {
    for (Worker& writer = state.recovery.writer; writer.is_busy(); writer.finish(state))
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

void take_over(State& state, const md3::Draft& draft, Abandoned& copy) {
    const UnsavedWork& work = copy.work;
    state.draft = draft;
    start_rig(state, {});
    state.driving->unsaved_moves = 0;
    if (work.drive) {
        Driving& driving = *state.driving;
        driving.course = work.drive->course;
        driving.mediator = work.drive->mediator;
        enter_mode(state, Mode::drive);
        load_recording(state, work.drive->ticks);
        driving.unsaved_moves = moves_worth_keeping;
        driving.playing = false;
    }
    if (work.rig) {
        start_rig(state, work.rig->rig, work.rig->path, work.rig->on_disk);
        state.building->saved = {};
        enter_mode(state, Mode::build);
    }
    // The copy becomes this window's own, so there is no moment without one.
    Recovery& recovery = state.recovery;
    wait_for_writer(state);
    remove_folder(std::exchange(recovery.folder, copy.folder));
    recovery.lock = std::move(copy.lock);
    recovery.kept = version_of_work(state);
    inform(state, "Recovered. It is not saved yet");
}

void recover(State& state, const std::shared_ptr<Abandoned>& copy) {
    // A copy of the draft, so that its files get revisions that the cache has not seen.
    md3::Draft draft = state.draft;
    draft.restore({}, "Recover", copy->work.edits);
    enter_mode(state, Mode::view);
    state.request = copy->work.request;
    load_with(
        state, draft.source(), AfterLoad::frame, [draft, copy](State& later) { take_over(later, draft, *copy); },
        ". Your work is still in " + md3::utf8_of(copy->folder / copy_name));
}

std::string describe(const Abandoned& copy) {
    const UnsavedWork& work = copy.work;
    std::error_code ignored;
    const auto age = md3::fs::file_time_type::clock::now() - md3::fs::last_write_time(copy.folder / copy_name, ignored);
    const auto time = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now() -
                                                           std::chrono::floor<std::chrono::seconds>(age));
    std::string words =
        fmt::format("A window ended with this unsaved, from {:%Y-%m-%d %H:%M}:\n", fmt::localtime(time));
    if (!work.edits.empty())
        words +=
            fmt::format("\nEdits in {}:\n{}\n", md3::utf8_of(work.request.roots.foremost()), unsaved_list(work.edits));
    if (work.rig)
        words += fmt::format("\nThe rig '{}', of {}\n", work.rig->rig.name,
                             md3::counted(work.rig->rig.pieces.size(), "piece"));
    if (work.drive)
        words += fmt::format("\nA recording of {:.1f} s\n",
                             static_cast<double>(work.drive->ticks.size()) * md3::tick_seconds);
    return words;
}

}  // namespace

bool keep_recovery_copy(State& state) {
    Recovery& recovery = state.recovery;
    recovery.writer.finish(state);
    if (recovery.home.empty()) return false;
    WorkVersion version = version_of_work(state);
    if (version == recovery.kept) return false;
    const auto now = std::chrono::steady_clock::now();
    const bool is_all_saved = version == WorkVersion();
    if (recovery.writer.is_busy() || (!is_all_saved && now - recovery.kept_at < time_between_copies)) return true;

    if (is_all_saved) {
        remove_folder(std::exchange(recovery.folder, {}));
    } else {
        make_own_folder(recovery);
        recovery.writer.post("copy", [path = recovery.folder / copy_name, work = unsaved_work(state, version)] {
            return write_copy(path, work);
        });
        recovery.kept_at = now;
    }
    recovery.kept = std::move(version);
    return false;
}

void drop_recovery_copy(State& state) {
    wait_for_writer(state);
    remove_folder(state.recovery.folder);
}

bool offer_recovery(State& state) {
    std::vector<md3::fs::path> folders = md3::sorted_entries(state.recovery.home);
    std::ranges::reverse(folders);
    for (const md3::fs::path& folder : folders) {
        const md3::fs::path path = folder / copy_name;
        if (folder == state.recovery.folder || md3::disk_state(path).kind != md3::DiskKind::file) continue;
        const auto copy = std::make_shared<Abandoned>(Abandoned{folder, {folder, {}}});
        if (copy->lock.is_taken()) continue;
        const auto discard = [copy](State& later) {
            remove_folder(copy->folder);
            offer_recovery(later);
        };
        try {
            copy->work = read_recovery_copy(path);
            confirm(state, "Recover unsaved work?", describe(*copy),
                    {{"Recover",
                      [copy](State& later) { when_all_is_saved(later, [copy](State& last) { recover(last, copy); }); }},
                     {"Discard", discard}},
                    "Later");
        } catch (const md3::Error& error) {
            confirm(state, "Unsaved work cannot be recovered", fmt::format("{}: {}.", md3::utf8_of(path), error.what()),
                    {{"Discard", discard}}, "Later");
        }
        return true;
    }
    return false;
}

void when_all_is_saved(State& state, const Worker::Finish& then) {
    when_nothing_is_unsaved(state, [then](State& later) {
        when_rig_is_saved(later, [then](State& last) { when_recording_is_saved(last, then); });
    });
}

}  // namespace ui
