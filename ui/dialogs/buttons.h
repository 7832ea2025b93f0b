#pragma once

#include <vector>

#include "ui/widgets/gui.h"

namespace ui {

/// A row of buttons at the right. Returns the index of the one that was clicked, or -1.
int dialog_buttons(Gui& gui, const std::vector<const char*>& labels, bool first_enabled = true);

}  // namespace ui
