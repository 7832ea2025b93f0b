#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "ui/widgets/gui.h"

// Controls that run a command of the present mode, show whether it is on, and explain it.
namespace ui {

/// Commands by their ids, each with its label.
using LabelledCommands = std::initializer_list<std::pair<const char*, const char*>>;

std::string tip_of(const Command& command);

/// Without a label it takes the title.
void command_button(Gui& gui, std::string_view id, const char* label = nullptr, float width = 0);

/// Buttons that share a line: evenly if their labels then fit, and otherwise by the lengths of those.
void command_row(Gui& gui, LabelledCommands buttons);

/// Gives the last item a tooltip of these words, and of why the command is disabled if it is.
void explain(const Gui& gui, const Command& command, const std::string& words);

/// Buttons at the right end of the present line.
void buttons_at_right(Gui& gui, LabelledCommands buttons);

void command_checkbox(Gui& gui, std::string_view id, const char* label = nullptr);
void command_menu_item(Gui& gui, const Command& command);

/// Joined buttons, one for each of several commands that exclude one another.
void command_choice(Gui& gui, const char* name, std::initializer_list<const char*> labels,
                    std::initializer_list<const char*> ids);

}  // namespace ui
