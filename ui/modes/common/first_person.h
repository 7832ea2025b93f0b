#pragma once

#include "ui/modes/common/viewport.h"
#include "ui/session/command.h"
#include "ui/session/session.h"
#include "ui/widgets/gui.h"

namespace ui {

// What View and Drive share of the view through the player's eyes.

CommandList first_person_commands(Session& session, Viewport& viewport);

/// Narrows the viewport to the screen's shape, for this frame, and draws the crosshair.
void draw_screen(Viewport& viewport);

inline constexpr float screen_option_rows = 2;
void draw_screen_options(Gui& gui, OnShow& on_show, Viewport& viewport);

}  // namespace ui
