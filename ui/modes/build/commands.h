#pragma once

#include "ui/modes/build/building.h"
#include "ui/modes/common/mode.h"

// The groups of commands that only Build mode has.
namespace ui {

CommandList rig_history_commands(const Workspace& workspace, Building& building);
CommandList piece_commands(const Workspace& workspace, Building& building);
CommandList rig_commands(const Workspace& workspace, Building& building);

}  // namespace ui
