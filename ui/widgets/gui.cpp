#include "ui/widgets/gui.h"

#include <imgui_internal.h>

#include "ui/widgets/layout.h"

namespace ui {

ImTextureID texture_id(Gui& gui, const std::shared_ptr<const md3::Texture>& texture) {
    gui.textures_shown.push_back(texture);
    return texture_id_of(gui.upload(texture));
}

void name_item(Gui& gui, const std::string& name) {
    ImRect seen(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    const ImRect& clip = ImGui::GetCurrentWindow()->ClipRect;
    if (gui.revealed == name) {
        if (seen.Min.y < clip.Min.y || seen.Max.y > clip.Max.y) ImGui::SetScrollHereY();
        gui.revealed.clear();
    }
    seen.ClipWithFull(clip);
    if (seen.GetHeight() > 2 && seen.GetWidth() > 2)
        gui.items[md3::printable(name)] = {of(seen.Min), of(seen.GetSize())};
}

void draw_guarded(Notice& notice, const Then& draw) {
    attempt(notice, [&] { draw_balanced(draw); });
}

}  // namespace ui
