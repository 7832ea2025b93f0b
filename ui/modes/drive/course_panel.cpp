#include "ui/modes/drive/driving.h"
#include "ui/modes/drive/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/text.h"

namespace ui {

void draw_course_panel(Gui& gui, Session& /*unused*/, Driving& driving) {
    heading(gui, "Course");
    command_row(gui, {{"drive.playground", "Playground"},
                      {"drive.flat", "Flat"},
                      {"drive.map", "Map"},
                      {"drive.choose_course", "File…"}});
    if (command_named(*gui.commands, "drive.choose_course").checked()) elided(driving.course, colour::dim);
    command_checkbox(gui, "drive.mended_ladder");
    ImGui::Separator();

    heading(gui, "Recording");
    wrapped("The drive is recorded as you go. Drag on the tape below to scrub; any key takes over from there.",
            colour::dim);
    command_row(gui, {{"drive.replay", "Replay"}, {"drive.film", "Save film…"}, {"drive.new", "Restart"}});
    command_row(gui, {{"drive.choose_save", "Save CSV…"}, {"drive.choose_open", "Open CSV…"}});
    ImGui::Separator();

    heading(gui, "Keys");
    for (const auto& [action, keys] : driving_keys) key_line(action, keys);
    wrapped(
        "On a controller the sticks move and look, A jumps, B crouches, X taunts, Y switches and the right trigger "
        "fires.",
        colour::dim);
}

}  // namespace ui
