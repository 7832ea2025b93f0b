#include "ui/shell/help.h"

#include <fmt/core.h>

#include "ui/dialogs/buttons.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

void draw_in_columns(const char* name, const KeyLines& lines) {
    constexpr int columns = 3;
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {em(0.8F), 0});
    if (ImGui::BeginTable(name, columns)) {
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (i % ((lines.size() + columns - 1) / columns) == 0) ImGui::TableNextColumn();
            key_line(lines[i].first, lines[i].second);
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

bool draw_shortcuts(Gui& gui, const ModeEntry& entry) {
    KeyLines keyed = entry.info.gestures;
    KeyLines others;
    for (const Command& command : entry.commands.offered) {
        command.shortcut.empty() ? others.emplace_back(command.title, top_menu_of(command))
                                 : keyed.emplace_back(command.title, command.shortcut);
    }
    ImGui::BeginChild("sheet", {0, -ImGui::GetFrameHeightWithSpacing()});
    draw_in_columns("keyed", keyed);
    ImGui::Separator();
    heading(gui, "In the menus, and by name with Ctrl+P");
    draw_in_columns("others", others);
    ImGui::EndChild();
    return dialog_buttons(gui, {"Close"}) < 0;
}

}  // namespace

Form shortcut_sheet(Gui& gui, const ModeEntry& entry) {
    return {fmt::format("Keys and mouse in {} mode", entry.info.name), {58, 36}, [&gui, &entry] {
                return draw_shortcuts(gui, entry);
            }};
}

}  // namespace ui
