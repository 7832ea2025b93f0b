#pragma once

#include "app/gui.h"
#include "ui/state.h"

namespace app {

/// Makes the window draw a frame. Any thread may call it.
void wake_window();

/// Takes events and draws frames until the user quits. While nothing moves, it sleeps.
/// Unless `report` is empty, that file is rewritten after each frame: see window_report.
/// `saved` is the settings as they were read.
void run_window_loop(const renderer::GlWindow& window, Gui& gui, ui::State& state, const md3::fs::path& report,
                     const ui::Settings& saved);

}  // namespace app
