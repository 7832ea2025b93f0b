#include <fmt/core.h>

#include "ui/modes/build/panels.h"
#include "ui/modes/common/toolbar_panel.h"
#include "ui/modes/common/transport_panel.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {

void draw_build_toolbar(Gui& gui, Session& session) {
    draw_tools(gui, session,
               {display_tools(gui, session),
                {{"rig.save", Glyph::save, "Save rig", 1},
                 {"rig.bake", Glyph::into_folder, "Bake to game…", 0},
                 {"rig.as_player", Glyph::new_person, "Make a player", 1}},
                camera_tools(true)});
}

void draw_clip_bar(Gui& gui, Building& building) {
    const vec2 start = of(ImGui::GetCursorScreenPos());
    const float controls =
        draw_transport(gui, {"rig.previous", "rig.play", "rig.next"}, building.playing, building.speed);
    ImGui::SetCursorScreenPos(im(start + vec2(controls + em(1.5F), em(0.3F))));
    ImGui::BeginChild("clips", {std::min(room_left(), em(30)), 0});
    command_choice(gui, "clip", {"Rest", "Walk", "Attack", "Defend"},
                   {"rig.clip_rest", "rig.clip_walk", "rig.clip_attack", "rig.clip_defend"});
    const std::size_t frames = md3::rig_frames_of(building.assembly, building.clip).size();
    const bool has_own_frames = building.rig.kind == md3::RigKind::torso || building.rig.kind == md3::RigKind::legs;
    if (has_own_frames) {
        elided("The blocks move with the player's own animations.", colour::dim);
    } else if (building.rig.kind == md3::RigKind::head && frames > 1) {
        elided("The game shows only a head's first frame.", colour::warning);
    } else {
        elided(frames > 1 ? fmt::format("{} at {} a second", md3::counted(frames, "frame"), md3::baked_fps)
                          : "No block here moves in this clip.",
               colour::dim);
    }
    ImGui::EndChild();
}

}  // namespace ui
