#pragma once

#include <string>

#include "ui/state.h"

namespace app {

/// What the window shows and where its controls lie, as JSON for programs that drive it.
std::string window_report(const ui::State& state, std::uint64_t frames_drawn, bool settled);

}  // namespace app
