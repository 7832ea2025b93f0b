#pragma once

#include "ui/session/session.h"
#include "ui/widgets/gui.h"
#include "ui/widgets/toolbar.h"

namespace ui {

inline constexpr float option_name_width = 7;

/// "Show" and "Light". Their labels have rank 2.
ToolGroup display_tools(Gui& gui, Session& session);

/// The front view, the side view and framing, with the other two views if `all`. Their labels have rank 3.
ToolGroup camera_tools(bool all);

}  // namespace ui
