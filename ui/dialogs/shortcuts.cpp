#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"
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

void shortcut_line(std::string_view action, std::string_view keys) {
    const vec2 corner = of(ImGui::GetCursorScreenPos());
    const float width = room_left() - em();
    draw_text(corner, width - text_width(keys) - em(0.4F), action, colour::text);
    draw_text(corner, width, keys, colour::accent, 1);
    ImGui::Dummy({width, em()});
}

bool draw_shortcuts(State& state) {
    constexpr int columns = 3;
    std::vector<const Command*> keyed;
    for (const Command& command : commands()) {
        if (!command.shortcut.empty()) keyed.push_back(&command);
    }
    const std::size_t per_column = (keyed.size() + mouse_actions.size() + columns - 1) / columns;
    if (ImGui::BeginTable("shortcuts", columns)) {
        ImGui::TableNextColumn();
        for (const auto& [action, keys] : mouse_actions) shortcut_line(action, keys);
        for (std::size_t i = 0; i < keyed.size(); ++i) {
            if ((i + mouse_actions.size()) % per_column == 0) ImGui::TableNextColumn();
            shortcut_line(keyed[i]->title, keyed[i]->shortcut);
        }
        ImGui::EndTable();
    }
    return dialog_buttons(state, {"Close"}) < 0;
}

}  // namespace

void show_shortcuts(State& state) {
    state.dialog = std::make_unique<Dialog>(Dialog{"Keys and mouse", {56, 0}, draw_shortcuts});
}

}  // namespace ui
