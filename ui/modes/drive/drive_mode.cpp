#include "ui/modes/drive/drive_mode.h"
#include "md3/format/json.h"
#include "ui/modes/common/commands.h"
#include "ui/modes/common/first_person.h"
#include "ui/modes/common/inspector.h"
#include "ui/modes/common/library_panel.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/common/sounds_panel.h"
#include "ui/modes/drive/commands.h"
#include "ui/modes/drive/panels.h"
#include "ui/modes/drive/recording_files.h"
#include "ui/session/editing.h"
#include "ui/widgets/layout.h"

// Drive mode: play on a test course, with the game's movement.
namespace ui {
namespace {

/// Undo and Redo go through the edits and the cuts of the recording, in the order in which they were made.
CommandList drive_undo_commands(Session& session, Driving& driving) {
    const auto title_of = [&session, &driving](UndoDirection direction) {
        return is_take_next(session, driving, direction) ? next_title(driving.takes, direction)
                                                         : next_title(session.edits.draft.history(), direction);
    };
    return undo_commands("edit", session.notice, title_of, [&session, &driving](UndoDirection direction) {
        is_take_next(session, driving, direction) ? swap_take(session, driving, direction)
                                                  : step_through_edits(session, direction);
    });
}

constexpr std::array drive_tabs{
    InspectorTab<Driving>{"Course", &draw_course_panel},
    InspectorTab<Driving>{"Mediator", &draw_mediator_panel},
    InspectorTab<Driving>{"Feet", &draw_feet_panel},
    InspectorTab<Driving>{"Sparring", &draw_sparring_panel},
};

/// In the order of the menus. Those that are left out have keys that steer.
CommandList drive_mode_commands(const Workspace& workspace, Driving& driving) {
    return joined({
        save_commands(workspace.session),
        reload_commands(workspace.session),
        drive_undo_commands(workspace.session, driving),
        without(overlay_commands(workspace.session.display),
                {"view.grid", "view.wireframe", "view.shadow", "view.backdrop"}),
        first_person_commands(workspace.session, workspace.viewport),
        picture_commands(workspace.session),
        without(outfit_commands(workspace.session), {"outfit.next_skin", "outfit.previous_skin"}),
        sound_commands(workspace.session, workspace.library.sounds),
        drive_commands(workspace, driving),
        sparring_commands(workspace, driving),
    });
}

class DriveMode final : public Mode {
public:
    explicit DriveMode(Workspace workspace) : workspace_(std::move(workspace)) {}

    [[nodiscard]] ModeInfo info() const override {
        return {.name = "Drive",
                .help = "Play it on a test course, with the game's movement",
                .gestures = {driving_keys.begin(), driving_keys.end()},
                .purpose = ModePurpose::playing};
    }

    [[nodiscard]] CommandList commands() override { return drive_mode_commands(workspace_, driving_); }
    [[nodiscard]] Document* document() override { return document_.get(); }

    void leave() override { driving_.input = {}; }
    void refresh() override {
        refresh_drive(workspace_.session, driving_);
        dress_teams_anew(workspace_.session, driving_);
    }
    void advance(double elapsed_ms) override {
        advance_drive(workspace_.session, driving_, elapsed_ms);
        play_in_time(workspace_.session, workspace_.library.sounds, std::exchange(driving_.sounds_due, {}));
    }
    [[nodiscard]] bool is_moving() const override { return drive_moves(workspace_.session, driving_); }

    void draw_library() override { ui::draw_library(workspace_.gui, workspace_.session, workspace_.library); }
    void draw_inspector() override { draw_tabs(workspace_.gui, workspace_.session, driving_, drive_tabs); }
    void draw_toolbar() override { draw_drive_toolbar(workspace_.gui, workspace_.session); }
    void draw_timeline() override { draw_recording(workspace_.gui, workspace_.session, driving_); }

    std::string draw_viewport() override {
        return draw_drive_viewport(workspace_.gui, workspace_.session, workspace_.viewport, driving_);
    }

    [[nodiscard]] float pane_height(float /*room*/) const override {
        return workspace_.session.display.first_person && !driving_.sparring.bout
                   ? screen_option_rows * ImGui::GetFrameHeightWithSpacing() + em(0.5F)
                   : 0;
    }

    void draw_pane() override { draw_screen_options(workspace_.gui, workspace_.session, workspace_.viewport); }

    bool take_drop(const md3::fs::path& path, vec2 point) override {
        return take_sound_drop(workspace_.gui, workspace_.session, workspace_.library, path, point);
    }

    bool take_event(const SDL_Event& event) override {
        if (const std::string_view command = command_for(event); !command.empty())
            run(*workspace_.gui.commands, command);
        const bool is_taken = ui::take_event(driving_.input, event);
        const bool is_press =
            event.type == SDL_CONTROLLERBUTTONDOWN || (event.type == SDL_KEYDOWN && event.key.repeat == 0);
        // The recording goes on from the play head as soon as the user steers.
        if (is_taken && is_press && is_touched(driving_.input) && !driving_.sparring.bout) driving_.playing = true;
        return is_taken;
    }

    [[nodiscard]] bool holds_mouse() const override { return driving_.input.has_mouse; }
    [[nodiscard]] bool is_unsaved() const override {
        return !workspace_.session.edits.draft.unsaved().empty() || driving_.is_worth_asking_about();
    }

    [[nodiscard]] std::vector<std::string> failures() const override { return driving_.failures; }

    void report(md3::Json& json) const override {
        const md3::DrivenPlayer& character = driving_.recording->character();
        const md3::Look& view = character.mover.view;
        json["drive"] = {{"tick", driving_.recording->position()},
                         {"ticks", driving_.recording->ticks().size()},
                         {"playing", driving_.playing},
                         {"origin", md3::json_of(character.mover.travel.origin)},
                         {"look", {md3::json_of(md3::arc(view.yaw)), md3::json_of(view.pitch)}},
                         {"legs", character.mediator.channel(md3::Channel::legs).playing.animation},
                         {"torso", character.mediator.channel(md3::Channel::torso).playing.animation},
                         {"fighters", driving_.sparring.bout ? driving_.sparring.bout->fighters.size() : 0}};
    }

private:
    Workspace workspace_;
    Driving driving_{workspace_.mode_switch};
    std::unique_ptr<Document> document_ = recording_document(workspace_.session, driving_);
};

}  // namespace

std::unique_ptr<Mode> make_drive_mode(const Workspace& workspace) {
    return std::make_unique<DriveMode>(workspace);
}

}  // namespace ui
