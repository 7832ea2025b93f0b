#include "ui/shell/help.h"

#include <fmt/core.h>

#include "ui/dialogs/buttons.h"
#include "ui/session/outfit.h"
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

ListQuestion palette(const Commands& commands) {
    ListQuestion question{.title = "Find a command or a player"};
    Session& session = commands.session;
    for (const Command& command : commands.offered) {
        const std::string why = why_disabled(commands, command);
        question.items.push_back({.label = fmt::format("{}: {}", top_menu_of(command), command.title),
                                  .take = [&commands, &command] { run(commands, command.id); },
                                  .detail = why.empty() ? command.shortcut : why,
                                  .name = command.id,
                                  .is_disabled = !why.empty()});
    }
    for (const md3::PlayerEntry& player :
         session.loaded ? std::span(session.loaded->catalogue.players) : std::span<const md3::PlayerEntry>())
        question.items.push_back({"Show " + player.name,
                                  [&session, name = player.name] { wear_model(session, md3::by_name(name)); },
                                  "player"});
    std::stable_partition(question.items.begin(), question.items.end(),
                          [](const ListItem& item) { return !item.is_disabled; });
    return question;
}

}  // namespace ui
