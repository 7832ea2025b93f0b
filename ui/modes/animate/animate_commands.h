#pragma once

#include "ui/modes/animate/animating.h"
#include "ui/modes/common/mode.h"

namespace ui {

/// The commands that only Animate mode has.
CommandList animate_commands(const Workspace& workspace, Animating& animating);

}  // namespace ui
