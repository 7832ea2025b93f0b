#include "ui/commands/command.h"

#include <algorithm>

#include "md3/core/error.h"
#include "ui/widgets.h"

namespace ui {

std::span<const Command> commands() {
    static const std::vector<Command> table = [] {
        std::vector<Command> all;
        constexpr Modes view = only(Mode::view);
        constexpr Modes drive = only(Mode::drive);
        constexpr Modes build = only(Mode::build);
        for (const auto& [part, modes] : {std::pair(&file_commands, all_modes),
                                          {share_commands, view},
                                          {undo_commands, view | drive},
                                          {rig_history_commands, build},
                                          {piece_commands, build},
                                          {edit_commands, view},
                                          {tag_edit_commands, view},
                                          {view_commands, all_modes},
                                          {outfit_commands, all_modes},
                                          {animation_commands, view},
                                          {review_commands, view},
                                          {inspect_commands, view},
                                          {drive_commands, drive},
                                          {sparring_commands, drive},
                                          {rig_commands, build},
                                          {help_commands, all_modes}}) {
            for (Command& command : part()) {
                command.modes &= modes;
                all.push_back(std::move(command));
            }
        }
        // By custom, quitting ends its menu.
        std::stable_partition(all.begin(), all.end(), [](const Command& command) { return command.id != "file.quit"; });
        return all;
    }();
    return table;
}

const Command& command_named(std::string_view id) {
    for (const Command& command : commands()) {
        if (command.id == id) return command;
    }
    md3::fail("there is no command '{}'", id);
}

bool is_in_mode(const State& state, const Command& command) {
    return (command.modes & only(state.mode)) != 0;
}

bool is_enabled(const State& state, const Command& command) {
    if (!is_in_mode(state, command)) return false;
    return state.loaded ? !command.enabled || command.enabled(state) : !command.needs_scene;
}

void run(State& state, std::string_view id, const std::string& argument) {
    attempt(state, [&](State& now) {
        const Command& command = command_named(id);
        if (is_enabled(now, command)) command.run(now, argument);
    });
}

bool run_shortcut(State& state, std::string_view shortcut) {
    const auto found = std::ranges::find_if(
        commands(), [&](const Command& command) { return command.shortcut == shortcut && is_in_mode(state, command); });
    if (found != commands().end()) run(state, found->id);
    return found != commands().end();
}

std::string top_menu_of(const Command& command) {
    return md3::replaced(command.menu.substr(0, command.menu.find('/')), "-", "");
}

std::string tip_of(const Command& command) {
    const std::string& words = command.help.empty() ? command.title : command.help;
    return command.shortcut.empty() ? words : fmt::format("{}  ({})", words, command.shortcut);
}

void command_button(State& state, std::string_view id, const char* label, const std::string& argument, float width) {
    const Command& command = command_named(id);
    const Id scope(command.id.c_str());
    ImGui::BeginDisabled(!is_enabled(state, command));
    const bool clicked = toggle_button(label != nullptr ? label : command.title.c_str(),
                                       command.checked && state.loaded && command.checked(state), width);
    ImGui::EndDisabled();
    name_item(state, argument.empty() ? command.id : fmt::format("{}/{}", command.id, argument));
    tip(tip_of(command));
    if (clicked) run(state, id, argument);
}

void command_row(State& state, std::initializer_list<std::pair<const char*, const char*>> buttons) {
    const auto count = static_cast<float>(buttons.size());
    const float width = std::floor((room_left() - (count - 1) * em(0.2F)) / count);
    for (const auto& [id, label] : buttons) {
        if (id != buttons.begin()->first) ImGui::SameLine(0, em(0.2F));
        command_button(state, id, label, {}, width);
    }
}

void command_checkbox(State& state, std::string_view id, const char* label) {
    const Command& command = command_named(id);
    bool on = command.checked(state);
    ImGui::BeginDisabled(!is_enabled(state, command));
    const bool clicked = ImGui::Checkbox(label != nullptr ? label : command.title.c_str(), &on);
    ImGui::EndDisabled();
    name_item(state, command.id);
    tip(tip_of(command));
    if (clicked) run(state, id);
}

void command_menu_item(State& state, const Command& command) {
    const bool on = command.checked && command.checked(state);
    const bool clicked =
        ImGui::MenuItem(command.title.c_str(), command.shortcut.c_str(), on, is_enabled(state, command));
    name_item(state, "menu/" + command.id);
    tip(command.help);
    if (clicked) run(state, command.id);
}

void command_choice(State& state, const char* name, std::initializer_list<const char*> labels,
                    std::initializer_list<const char*> ids) {
    std::size_t current = 0;
    while (current < ids.size() && !command_named(std::data(ids)[current]).checked(state)) ++current;
    if (const auto clicked = segmented(state, name, labels, current)) run(state, std::data(ids)[*clicked]);
}

}  // namespace ui
