#pragma once

#include <string>
#include "ui/shell/shell.h"

namespace ui {

/// What the status bar says is on show. Something must be open.
std::string summary_of(const Shell& shell);

void draw_status_bar(Shell& shell);

}  // namespace ui
