#pragma once

#include "ui/shell/shell.h"

namespace ui {

/// Notes in the settings what is on show, for the next start.
void note_left_off(Shell& shell);

/// Returns what the settings say was on show, with the game folders of today under it. Throws if that cannot be read.
md3::Request request_left_off(const Settings& settings, const md3::fs::path& samples);

}  // namespace ui
