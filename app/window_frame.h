#pragma once

#include "app/gui.h"
#include "ui/state.h"

namespace app {

/// Moves time on, draws the panels and the scene, and presents them.
void draw_frame(const renderer::GlWindow& window, Gui& gui, ui::State& state, double elapsed_ms);

}  // namespace app
