#pragma once

#include "ui/shell/shell.h"

namespace ui {

Form shortcut_sheet(Gui& gui, const ModeEntry& entry);
ListQuestion palette(const Commands& commands);

}  // namespace ui
