#pragma once

#include "ui/modes/common/mode.h"

namespace ui {

std::unique_ptr<Mode> make_animate_mode(const Workspace& workspace);

}  // namespace ui
