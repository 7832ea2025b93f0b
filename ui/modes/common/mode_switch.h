#pragma once

#include "ui/session/notice.h"

namespace ui {

/// Lets a mode come to the front, or give way, without knowing any other.
struct ModeSwitch {
    Then to_own;
    Then to_first;    ///< To the mode that the window starts in.
    Then to_steered;  ///< To the mode in which what is open is played.
};

}  // namespace ui
