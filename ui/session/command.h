#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/session/notice.h"

namespace ui {

struct Session;

/// What a command needs, besides that something is open.
struct Requirement {
    std::string_view what;  ///< Follows the word "Needs".
    std::function<bool()> is_met;
};

/// One thing that a user can do with no more said. Menus, keys, the palette and the F1 sheet are all made from these.
struct Command {
    std::string id;
    std::string title;
    std::string menu;      ///< Such as "File" or "View/Camera". A leading '-' puts a separator above it.
    std::string shortcut;  ///< Such as "Ctrl+Shift+O".
    std::string help;
    Then run;  ///< What it throws is shown to the user.
    std::function<bool()> checked;
    Requirement needs;
    bool needs_scene = true;
};

using CommandList = std::vector<Command>;

CommandList joined(std::initializer_list<CommandList> lists);
CommandList without(CommandList list, std::initializer_list<std::string_view> ids);

/// Makes it flip that flag, before whatever else it does.
Command toggle(bool& flag, Command command);

/// The commands of one mode.
struct Commands {
    Session& session;
    CommandList offered;
    CommandList of_other_modes;  ///< A panel that several modes share shows these disabled.
};

/// Throws if no mode has it.
const Command& command_named(const Commands& commands, std::string_view id);

bool is_enabled(const Commands& commands, const Command& command);
/// Such as "Needs a selected tag". Empty for one that is enabled.
std::string why_disabled(const Commands& commands, const Command& command);
bool is_checked(const Commands& commands, const Command& command);

/// Does nothing if the command is not enabled.
void run(const Commands& commands, std::string_view id);
void run_shortcut(const Commands& commands, std::string_view shortcut);

std::string top_menu_of(const Command& command);

}  // namespace ui
