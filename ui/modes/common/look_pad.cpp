#include "ui/modes/common/look_pad.h"

#include <fmt/core.h>

#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {

void draw_look_pad(Gui& gui, md3::Look& look, vec2 size, std::string_view hint) {
    ImGui::InvisibleButton("pad", im(size));
    name_item(gui, "look/pad");
    const Rect pad = last_item();
    if (ImGui::IsItemActive()) {
        const vec2 angles = glm::round(
            glm::clamp((of(ImGui::GetMousePos()) - pad.corner) / size * 2.0F - 1.0F, -1.0F, 1.0F) * look_reach);
        look = {angles.x, angles.y};
    }
    if (ImGui::IsItemClicked(1)) look = {};
    tip(fmt::format("Drag to move the look; right-click to look straight ahead. {}", hint));
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled(im(pad.corner), im(pad.end()), colour::well, em(0.25F));
    draw.AddLine(im(pad.at({0.5F, 0})), im(pad.at({0.5F, 1})), colour::line);
    draw.AddLine(im(pad.at({0, 0.5F})), im(pad.at({1, 0.5F})), colour::line);
    const vec2 dot = pad.at(glm::clamp(vec2(md3::arc(look.yaw), look.pitch) / look_reach, -0.94F, 0.9F) / 2.0F + 0.5F);
    draw.AddLine(im(pad.at({0.5F, 0.5F})), im(dot), colour::chosen, em(0.12F));
    draw.AddCircleFilled(im(dot), em(0.3F), colour::accent);
}

}  // namespace ui
