#pragma once

#include "app/window_frame.h"

namespace app {

/// Makes the window draw a frame. Any thread may call it.
void wake_window();

/// Takes events and draws frames until the user quits. While nothing moves, it sleeps.
/// Unless `report` is empty, that file is rewritten after each frame: see window_report.
/// `saved` is the settings as they were read.
void run_window_loop(const Screen& screen, ui::Shell& shell, const md3::fs::path& report, const ui::Settings& saved);

}  // namespace app
