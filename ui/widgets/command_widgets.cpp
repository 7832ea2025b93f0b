#include "ui/widgets/command_widgets.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {

std::string tip_of(const Command& command) {
    const std::string& words = command.help.empty() ? command.title : command.help;
    return command.shortcut.empty() ? words : fmt::format("{}  ({})", words, command.shortcut);
}

void explain(const Gui& gui, const Command& command, const std::string& words) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    const std::string why = why_disabled(*gui.commands, command);
    tip(why.empty() || words.empty() ? words + why : fmt::format("{}\n{}.", words, why));
}

void command_button(Gui& gui, std::string_view id, const char* label, float width) {
    const Command& command = command_named(*gui.commands, id);
    const Id scope(command.id.c_str());
    ImGui::BeginDisabled(!is_enabled(*gui.commands, command));
    const bool clicked =
        toggle_button(label != nullptr ? label : command.title.c_str(), is_checked(*gui.commands, command), width);
    ImGui::EndDisabled();
    name_item(gui, command.id);
    explain(gui, command, tip_of(command));
    if (clicked) run(*gui.commands, id);
}

void command_row(Gui& gui, LabelledCommands buttons) {
    const auto count = static_cast<float>(buttons.size());
    const float room = room_left() - (count - 1) * em(0.2F);
    float widest = 0;
    float spare = room;
    for (const auto& [id, label] : buttons) {
        widest = std::max(widest, text_width(label));
        spare -= text_width(label);
    }
    const bool is_even = widest + em(0.6F) <= room / count;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    for (const auto& [id, label] : buttons) {
        if (id != buttons.begin()->first) ImGui::SameLine(0, em(0.2F));
        command_button(gui, id, label, std::floor(is_even ? room / count : text_width(label) + spare / count));
    }
    ImGui::PopStyleVar();
}

void buttons_at_right(Gui& gui, LabelledCommands buttons) {
    const float gap = em(0.12F);
    float needed = -gap;
    for (const auto& [id, label] : buttons) needed += text_width(label) + 2 * ImGui::GetStyle().FramePadding.x + gap;
    same_line_at_right(needed);
    for (const auto& [id, label] : buttons) {
        if (id != buttons.begin()->first) ImGui::SameLine(0, gap);
        command_button(gui, id, label);
    }
}

void command_checkbox(Gui& gui, std::string_view id, const char* label) {
    const Command& command = command_named(*gui.commands, id);
    bool on = is_checked(*gui.commands, command);
    ImGui::BeginDisabled(!is_enabled(*gui.commands, command));
    const bool clicked = checkbox(label != nullptr ? label : command.title.c_str(), on);
    ImGui::EndDisabled();
    name_item(gui, command.id);
    explain(gui, command, tip_of(command));
    if (clicked) run(*gui.commands, id);
}

void command_menu_item(Gui& gui, const Command& command) {
    const bool on = is_checked(*gui.commands, command);
    const bool clicked =
        ImGui::MenuItem(command.title.c_str(), command.shortcut.c_str(), on, is_enabled(*gui.commands, command));
    name_item(gui, "menu/" + command.id);
    explain(gui, command, command.help);
    if (clicked) run(*gui.commands, command.id);
}

void command_choice(Gui& gui, const char* name, std::initializer_list<const char*> labels,
                    std::initializer_list<const char*> ids) {
    std::size_t current = 0;
    while (current < ids.size() && !is_checked(*gui.commands, command_named(*gui.commands, std::data(ids)[current])))
        ++current;
    if (const auto clicked = segmented(gui, name, labels, current)) run(*gui.commands, std::data(ids)[*clicked]);
}

}  // namespace ui
