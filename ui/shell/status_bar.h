#pragma once

#include "ui/shell/shell.h"

namespace ui {

void draw_status_bar(Shell& shell);

}  // namespace ui
