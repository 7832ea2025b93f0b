#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"
#include "ui/drive/hands.h"
#include "ui/widgets.h"

namespace ui {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 7> mouse_actions{{{"Orbit", "Drag"},
                                                                            {"Pan", "Right or Shift+drag"},
                                                                            {"Zoom", "Wheel"},
                                                                            {"Move the look", "Ctrl+drag"},
                                                                            {"Select a surface", "Click"},
                                                                            {"Frame the model", "Double-click"},
                                                                            {"Open", "Drop a file"}}};

bool draw_shortcuts(State& state) {
    constexpr int columns = 3;
    std::vector<std::pair<std::string, std::string>> lines(mouse_actions.begin(), mouse_actions.end());
    if (state.mode == Mode::drive) lines.assign(driving_keys.begin(), driving_keys.end());
    for (const Command& command : commands()) {
        if (!command.shortcut.empty() && is_in_mode(state, command))
            lines.emplace_back(command.title, command.shortcut);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {em(0.8F), 0});
    if (ImGui::BeginTable("shortcuts", columns)) {
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (i % ((lines.size() + columns - 1) / columns) == 0) ImGui::TableNextColumn();
            key_line(lines[i].first, lines[i].second);
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    wrapped("Each mode has its own keys. Ctrl+P finds any command by name, with a key or without.", colour::dim);
    return dialog_buttons(state, {"Close"}) < 0;
}

}  // namespace

void show_shortcuts(State& state) {
    state.dialog = std::make_unique<Dialog>(Dialog{"Keys and mouse", {56, 0}, draw_shortcuts});
}

}  // namespace ui
