#include <cmath>

#include "ui/modes/view/panels.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

constexpr vec2 look_reach{180, 88};

/// As if facing the player: right on the pad is the player's left.
void draw_look_pad(Gui& gui, md3::Playback& playback, vec2 size) {
    md3::Look& look = playback.look;
    ImGui::InvisibleButton("pad", im(size));
    name_item(gui, "look/pad");
    const Rect pad = last_item();
    if (ImGui::IsItemActive()) {
        const vec2 angles = glm::round(
            glm::clamp((of(ImGui::GetMousePos()) - pad.corner) / size * 2.0F - 1.0F, -1.0F, 1.0F) * look_reach);
        look = {angles.x, angles.y};
    }
    if (ImGui::IsItemClicked(1)) run(*gui.commands, "look.ahead");
    tip("Drag to move the look; right-click to look straight ahead. Ctrl+drag in the viewport does it too.");
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(im(pad.corner), im(pad.end()), colour::well, em(0.25F));
    draw.AddLine(im(pad.at({0.5F, 0})), im(pad.at({0.5F, 1})), colour::line);
    draw.AddLine(im(pad.at({0, 0.5F})), im(pad.at({1, 0.5F})), colour::line);
    const vec2 dot = pad.at(glm::clamp(vec2(md3::arc(look.yaw), look.pitch) / look_reach, -0.94F, 0.9F) / 2.0F + 0.5F);
    draw.AddLine(im(pad.at({0.5F, 0.5F})), im(dot), colour::chosen, em(0.12F));
    draw.AddCircleFilled(im(dot), em(0.3F), colour::accent);
}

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

void draw_look(Gui& gui, Session& session) {
    md3::Look& look = session.playback.look;
    ImGui::AlignTextToFramePadding();
    heading(gui, "Look");
    ImGui::SameLine(em(3.5F));
    command_choice(gui, "look", {"Feet planted", "As in the game"}, {"look.planted", "look.game"});
    tip(command_named(*gui.commands, "look.game").help);
    draw_look_pad(
        gui, session.playback,
        {std::floor(room_left() / 2), 3 * ImGui::GetFrameHeightWithSpacing() - ImGui::GetStyle().ItemSpacing.y});
    ImGui::SameLine();
    ImGui::BeginGroup();
    ImGui::PushItemWidth(-1);
    ImGui::SliderFloat("##yaw", &look.yaw, -look_reach.x, look_reach.x, "Yaw %.0f°", ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, "look/yaw");
    ImGui::SliderFloat("##pitch", &look.pitch, -look_reach.y, look_reach.y, "Pitch %.0f°",
                       ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, "look/pitch");
    ImGui::PopItemWidth();
    command_button(gui, "look.ahead", "Straight ahead", -1);
    ImGui::EndGroup();
    for (const std::string_view note : look_notes(session.figure())) elided(note, colour::dim);
}

}  // namespace ui
