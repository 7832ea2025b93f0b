#pragma once

#include "ui/shell/shell.h"

namespace ui {

Form shortcut_sheet(Gui& gui, const ModeEntry& entry);

}  // namespace ui
