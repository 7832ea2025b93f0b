#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/state.h"

namespace ui {

using Argument = const std::string&;
using Question = std::function<bool(const State&)>;

/// One thing that a user can do. Menus, shortcuts, the palette and the shortcut sheet are all made from these.
struct Command {
    std::string id;
    std::string title;     ///< Empty for one that needs an argument, which only a panel can give.
    std::string menu;      ///< Such as "File" or "View/Camera". A leading '-' puts a separator above it.
    std::string shortcut;  ///< Such as "Ctrl+Shift+O".
    std::string help;
    std::function<void(State&, Argument)> run;  ///< An md3::Error is shown to the user.
    Question checked;
    Question enabled;  ///< Asked only while something is open.
    bool needs_scene = true;
    Modes modes = all_modes;
};

std::span<const Command> commands();
const Command& command_named(std::string_view id);
bool is_in_mode(const State& state, const Command& command);
bool is_enabled(const State& state, const Command& command);

/// Does nothing if the command is not enabled.
void run(State& state, std::string_view id, const std::string& argument = {});

/// Returns whether a command has that shortcut.
bool run_shortcut(State& state, std::string_view shortcut);

/// A button that runs a command, shows whether it is on, and explains it. Without a label it takes the title.
void command_button(State& state, std::string_view id, const char* label = nullptr, const std::string& argument = {},
                    float width = 0);
/// Buttons that share a line evenly, each as a command and its label.
void command_row(State& state, std::initializer_list<std::pair<const char*, const char*>> buttons);
void command_checkbox(State& state, std::string_view id, const char* label = nullptr);
/// Joined buttons, one for each of several commands that exclude one another.
void command_choice(State& state, const char* name, std::initializer_list<const char*> labels,
                    std::initializer_list<const char*> ids);
void command_menu_item(State& state, const Command& command);
std::string top_menu_of(const Command& command);
std::string tip_of(const Command& command);

inline Command in_modes(Modes modes, Command command) {
    command.modes = modes;
    return command;
}

/// A command that flips a flag. `flag` takes a State, const or not, and returns a reference into it.
template <typename Flag>
Command toggle(Command command, Flag flag) {
    command.run = [flag, then = command.run](State& state, Argument argument) {
        flag(state) = !flag(state);
        if (then) then(state, argument);
    };
    command.checked = flag;
    return command;
}

// The table's parts, one for each file of this folder.
std::vector<Command> file_commands();
std::vector<Command> share_commands();
std::vector<Command> undo_commands();
std::vector<Command> edit_commands();
std::vector<Command> tag_edit_commands();
std::vector<Command> outfit_commands();
std::vector<Command> view_commands();
std::vector<Command> animation_commands();
std::vector<Command> inspect_commands();
std::vector<Command> review_commands();
std::vector<Command> drive_commands();
std::vector<Command> sparring_commands();
std::vector<Command> rig_history_commands();
std::vector<Command> piece_commands();
std::vector<Command> rig_commands();
std::vector<Command> help_commands();

}  // namespace ui
