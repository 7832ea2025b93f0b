#include "md3/core/game_path.h"
#include "ui/modes/view/panels.h"
#include "ui/modes/view/text_editing.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

#include <fmt/core.h>

namespace ui {
namespace {

void draw_line_numbers(const TextPane& pane, Rect field, int lines) {
    const float height = ImGui::GetTextLineHeight();
    const float top = field.corner.y + ImGui::GetStyle().FramePadding.y;
    const auto first = static_cast<int>(ImGui::GetScrollY() / height);
    const int end = std::min(lines, first + static_cast<int>(ImGui::GetWindowHeight() / height) + 2);
    for (int i = std::max(first - 1, 0); i < end; ++i) {
        const vec2 corner(ImGui::GetWindowPos().x - ImGui::GetScrollX(), top + static_cast<float>(i) * height);
        const bool is_marked = i + 1 == pane.marked_line;
        if (is_marked)
            ImGui::GetWindowDrawList()->AddRectFilled(im(corner), {field.end().x, corner.y + height},
                                                      faded(colour::warning, 0.18F));
        draw_text(corner, field.corner.x - corner.x - em(0.3F), std::to_string(i + 1),
                  is_marked ? colour::warning : colour::dim, 1);
    }
}

/// The field is as large as its text, and it is the window round it that scrolls, with the numbers.
void follow_cursor(TextPane& pane, Rect field, std::optional<std::size_t> cursor) {
    const float height = ImGui::GetTextLineHeight();
    if (const int line = std::exchange(pane.line_to_show, -1); line >= 0)
        ImGui::SetScrollY(std::max((static_cast<float>(line) - 0.5F) * height - ImGui::GetWindowHeight() / 2, 0.0F));
    if (!cursor || std::exchange(pane.cursor, *cursor) == *cursor) return;
    const std::string_view before = std::string_view(pane.text).substr(0, *cursor);
    const vec2 at(text_width(before.substr(before.rfind('\n') + 1)) + field.corner.x - ImGui::GetWindowPos().x +
                      ImGui::GetScrollX(),
                  static_cast<float>(std::ranges::count(before, '\n')) * height);
    const vec2 scroll = glm::max(glm::min(vec2(ImGui::GetScrollX(), ImGui::GetScrollY()), at - vec2(em(4), 0)),
                                 at - of(ImGui::GetWindowSize()) + em(3));
    ImGui::SetScrollX(std::max(scroll.x, 0.0F));
    ImGui::SetScrollY(std::max(scroll.y, 0.0F));
}

}  // namespace

void draw_text_pane(Gui& gui, Session& session, TextPane& pane) {
    ImGui::AlignTextToFramePadding();
    heading(gui, md3::file_name_of(pane.path));
    tip(pane.path + "\nWhat you type shows at once, and is an edit like any other.");
    buttons_at_right(gui, {{"edit.undo", "Undo"}, {"edit.redo", "Redo"}, {"pane.close", "Close"}});

    const WithFont code(gui.theme.monospaced);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour::well);
    ImGui::BeginChild("text", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PopStyleColor();
    const int lines = static_cast<int>(std::ranges::count(pane.text, '\n')) + 1;
    ImGui::SetCursorPosX(text_width(std::to_string(std::max(lines, 99))) + em(0.9F));
    const vec2 whole = of(ImGui::CalcTextSize(pane.text.c_str())) + vec2(em(3), em(2));
    const Rect field{of(ImGui::GetCursorScreenPos()), glm::max(whole, of(ImGui::GetContentRegionAvail()))};
    draw_line_numbers(pane, field, lines);
    {
        // ImGui keeps a copy of the text while a field is active, so a new text needs a new field.
        const Id id(pane.revision);
        const TextEdit edited = text_area("##text", pane.text, field.size);
        follow_cursor(pane, field, edited.cursor);
        if (edited.changed) take_typed_text(session, pane);
    }
    gui.items["text/marked"] = {
        field.corner + vec2(0, ImGui::GetStyle().FramePadding.y +
                                   static_cast<float>(std::max(pane.marked_line - 1, 0)) * ImGui::GetTextLineHeight()),
        {em(10), ImGui::GetTextLineHeight()}};
    ImGui::EndChild();
}

}  // namespace ui
