#pragma once

#include <cstdint>
#include <string>

#include "ui/shell/shell.h"

namespace app {

struct LoopState {
    std::uint64_t frames_drawn = 0;
    std::uint64_t events_taken = 0;
    bool is_settled = false;    ///< The frames that follow an event have all been drawn.
    bool is_animating = false;  ///< It draws without any event.
};

/// What the window shows and where its controls lie, as JSON for programs that drive it.
std::string window_report(const ui::Shell& shell, const LoopState& loop);

}  // namespace app
