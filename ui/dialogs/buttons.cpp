#include "ui/dialogs/buttons.h"

#include <fmt/core.h>

#include <algorithm>

#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace ui {

int dialog_buttons(Gui& gui, const std::vector<const char*>& labels, bool first_enabled) {
    const auto width_of = [](const char* label) { return std::max(text_width(label) + em(1.5F), em(5.5F)); };
    float total = -ImGui::GetStyle().ItemSpacing.x;
    for (const char* label : labels) total += width_of(label) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room_left() - total);
    int clicked = -1;
    int index = 0;
    for (const char* label : labels) {
        if (index > 0) ImGui::SameLine();
        ImGui::BeginDisabled(index == 0 && !first_enabled);
        if (toggle_button(label, index == 0 && labels.size() > 1, width_of(label))) clicked = index;
        ImGui::EndDisabled();
        name_item(gui, fmt::format("dialog/{}", label));
        ++index;
    }
    return clicked;
}

}  // namespace ui
