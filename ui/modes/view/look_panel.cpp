#include <cmath>

#include "ui/modes/common/look_pad.h"
#include "ui/modes/view/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

std::vector<std::string_view> look_notes(const md3::Figure& figure) {
    std::vector<std::string_view> notes;
    if (figure.stiffness().legs) notes.emplace_back("fixedlegs: the legs turn with the torso");
    if (figure.stiffness().torso) notes.emplace_back("fixedtorso: the torso does not pitch");
    return notes;
}

}  // namespace

float look_height(const md3::Figure& figure) {
    return 4 * ImGui::GetFrameHeightWithSpacing() +
           static_cast<float>(look_notes(figure).size()) * ImGui::GetTextLineHeightWithSpacing();
}

void draw_look(Gui& gui, OnShow& on_show) {
    md3::Look& look = on_show.playback.look;
    ImGui::AlignTextToFramePadding();
    heading(gui, "Look");
    ImGui::SameLine(em(3.5F));
    command_choice(gui, "look", {"Feet planted", "As in the game"}, {"look.planted", "look.game"});
    tip(command_named(*gui.commands, "look.game").help);
    draw_look_pad(
        gui, look,
        {std::floor(room_left() / 2), 3 * ImGui::GetFrameHeightWithSpacing() - ImGui::GetStyle().ItemSpacing.y},
        "Ctrl+drag in the viewport does it too.");
    ImGui::SameLine();
    ImGui::BeginGroup();
    ImGui::PushItemWidth(-1);
    slider("##yaw", look.yaw, -look_reach.x, look_reach.x, "Yaw %.0f°", ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, "look/yaw");
    slider("##pitch", look.pitch, -look_reach.y, look_reach.y, "Pitch %.0f°", ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, "look/pitch");
    ImGui::PopItemWidth();
    command_button(gui, "look.ahead", "Straight ahead", -1);
    ImGui::EndGroup();
    for (const std::string_view note : look_notes(on_show.figure())) elided(note, colour::dim);
}

}  // namespace ui
