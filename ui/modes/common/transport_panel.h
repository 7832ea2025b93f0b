#pragma once

#include <array>

#include "ui/widgets/gui.h"

namespace ui {

/// Buttons for the commands that step back, play and step on, and a slider. Returns its width.
float draw_transport(Gui& gui, const std::array<const char*, 3>& ids, bool playing, float& speed);

}  // namespace ui
