#include "ui/widgets/layout.h"

#include <cmath>

#include "ui/widgets/gui.h"

namespace ui {

float em(float count) {
    return std::round(usual_font_size() * count);
}

float text_width(std::string_view text) {
    return ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

float room_left() {
    return ImGui::GetContentRegionAvail().x;
}

Rect last_item() {
    return {of(ImGui::GetItemRectMin()), of(ImGui::GetItemRectSize())};
}

void same_line_at_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room_left() - width);
}

void same_line_if_room(float width) {
    ImGui::SameLine();
    if (room_left() < width) ImGui::NewLine();
}

void for_visible_rows(std::size_t count, const std::function<void(std::size_t)>& draw) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Id id(static_cast<std::size_t>(i));
            draw(static_cast<std::size_t>(i));
        }
    }
}

}  // namespace ui
