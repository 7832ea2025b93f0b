#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"
#include "ui/drive/input.h"
#include "ui/widgets.h"

namespace ui {
namespace {

constexpr std::ptrdiff_t camera_actions = 3;
constexpr std::array<std::pair<const char*, const char*>, 7> mouse_actions{{{"Orbit", "Drag"},
                                                                            {"Pan", "Right or Shift+drag"},
                                                                            {"Zoom", "Wheel"},
                                                                            {"Move the look", "Ctrl+drag"},
                                                                            {"Select a surface", "Click"},
                                                                            {"Frame the model", "Double-click"},
                                                                            {"Open", "Drop a file"}}};

using KeyLines = std::vector<std::pair<std::string, std::string>>;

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

bool draw_shortcuts(State& state) {
    KeyLines keyed(mouse_actions.begin(), mouse_actions.end());
    KeyLines others;
    if (state.mode == Mode::drive) keyed.assign(driving_keys.begin(), driving_keys.end());
    if (state.mode == Mode::build) keyed.erase(keyed.begin() + camera_actions, keyed.end());
    for (const Command& command : commands()) {
        if (command.title.empty() || !is_in_mode(state, command)) continue;
        command.shortcut.empty() ? others.emplace_back(command.title, top_menu_of(command))
                                 : keyed.emplace_back(command.title, command.shortcut);
    }
    ImGui::BeginChild("sheet", {0, -ImGui::GetFrameHeightWithSpacing()});
    draw_in_columns("keyed", keyed);
    ImGui::Separator();
    heading(state, "In the menus, and by name with Ctrl+P");
    draw_in_columns("others", others);
    ImGui::EndChild();
    return dialog_buttons(state, {"Close"}) < 0;
}

}  // namespace

void show_shortcuts(State& state) {
    state.dialog = std::make_unique<Dialog>(
        Dialog{fmt::format("Keys and mouse in {} mode", parts_of(state.mode).name), {58, 36}, draw_shortcuts});
}

}  // namespace ui
