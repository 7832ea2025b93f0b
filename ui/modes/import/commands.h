#pragma once

#include "ui/modes/common/mode.h"
#include "ui/session/importing.h"

namespace ui {

/// The commands that only Import mode has.
CommandList import_commands(const Workspace& workspace, Importing& importing);

}  // namespace ui
