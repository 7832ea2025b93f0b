#pragma once

#include "ui/modes/common/mode.h"
#include "ui/modes/drive/driving.h"

// The groups of commands that only Drive mode has.
namespace ui {

CommandList drive_commands(const Workspace& workspace, Driving& driving);
CommandList sparring_commands(const Workspace& workspace, Driving& driving);

}  // namespace ui
