#pragma once

#include "ui/shell/shell.h"

namespace ui {

void draw_menu_bar(Shell& shell);

}  // namespace ui
