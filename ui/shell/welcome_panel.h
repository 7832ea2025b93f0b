// The strip above the viewport that greets a new user.
#pragma once

#include "ui/shell/shell.h"

namespace ui {

/// Shows the strip, unless the user has closed it before, or has opened something of their own.
void offer_welcome(Shell& shell);

/// It is 0 while the strip is not shown.
float welcome_height(const Shell& shell, float width);

void draw_welcome_strip(Shell& shell);

}  // namespace ui
