#pragma once

#include "ui/shell/shell.h"

namespace ui {

/// Lays out all the panels and the dialog, and poses the scene for the viewport.
void draw_window(Shell& shell);

}  // namespace ui
