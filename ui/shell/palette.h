#pragma once

#include "ui/shell/shell.h"

namespace ui {

/// Lists the commands of every mode, and the players, animations, weapons and maps of what is open.
ListQuestion palette(Shell& shell);

}  // namespace ui
