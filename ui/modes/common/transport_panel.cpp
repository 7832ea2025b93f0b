#include "ui/modes/common/transport_panel.h"

#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

void transport_button(Gui& gui, const char* id, Glyph glyph) {
    if (glyph_button(gui, id, glyph)) run(*gui.commands, id);
    name_item(gui, id);
    tip(tip_of(command_named(*gui.commands, id)));
    ImGui::SameLine(0, em(0.12F));
}

}  // namespace

float draw_transport(Gui& gui, const std::array<const char*, 3>& ids, bool playing, float& speed) {
    const vec2 start = of(ImGui::GetCursorScreenPos());
    const float width = em(12.2F);
    ImGui::SetCursorScreenPos(im(start + vec2(0, em(0.3F))));
    transport_button(gui, ids[0], Glyph::previous);
    transport_button(gui, ids[1], playing ? Glyph::pause : Glyph::play);
    transport_button(gui, ids[2], Glyph::next);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(start.x + width - ImGui::GetCursorScreenPos().x);
    slider("##speed", speed, 0.05F, 4, "%.2f×", ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    name_item(gui, "speed");
    tip("Speed. Right-click for the game's own.");
    if (ImGui::IsItemClicked(1)) speed = 1;
    ImGui::Spacing();
    return width;
}

}  // namespace ui
