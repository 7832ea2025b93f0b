#pragma once

#include <cstdint>
#include <string>

#include "ui/shell/shell.h"

namespace app {

/// What the window shows and where its controls lie, as JSON for programs that drive it.
std::string window_report(const ui::Shell& shell, std::uint64_t frames_drawn, bool settled);

}  // namespace app
