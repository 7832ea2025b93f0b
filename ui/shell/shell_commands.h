#pragma once

#include <string>

#include "ui/shell/shell.h"

namespace ui {

/// The id of the command that enters it.
std::string mode_command(const ModeInfo& info);

/// A mode's own commands amid those that every mode has, in the order of the menus.
CommandList with_shell_commands(Shell& shell, const CommandList& own);

}  // namespace ui
