#pragma once

#include "ui/modes/common/mode.h"
#include "ui/modes/import/importing.h"

// The groups of commands that only Import mode has.
namespace ui {

CommandList recipe_history_commands(const Workspace& workspace, Importing& importing);
CommandList import_commands(const Workspace& workspace, Importing& importing);
CommandList animate_commands(const Workspace& workspace, Importing& importing);

}  // namespace ui
