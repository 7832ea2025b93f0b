#include "ui/commands/command.h"
#include "ui/drive/driving.h"
#include "ui/drive/panels.h"
#include "ui/widgets.h"

namespace ui {

void draw_course_panel(State& state) {
    const Driving& driving = *state.driving;
    heading(state, "Course");
    command_row(state, {{"drive.playground", "Playground"}, {"drive.flat", "Flat"}, {"drive.choose_course", "File…"}});
    if (command_named("drive.choose_course").checked(state)) elided(driving.course, colour::dim);
    command_checkbox(state, "drive.mended_ladder");
    ImGui::Separator();

    heading(state, "Recording");
    wrapped("The drive is recorded as you go. Drag on the tape below to scrub; any key takes over from there.",
            colour::dim);
    command_row(state, {{"drive.replay", "Replay"}, {"drive.film", "Save GIF…"}, {"drive.new", "Start anew"}});
    command_row(state, {{"drive.choose_save", "Save CSV…"}, {"drive.choose_open", "Open CSV…"}});
    ImGui::Separator();

    heading(state, "Keys");
    for (const auto& [action, keys] : driving_keys) key_line(action, keys);
    wrapped(
        "On a controller the sticks move and look, A jumps, B crouches, X taunts, Y switches and the right trigger "
        "fires.",
        colour::dim);
}

}  // namespace ui
