#pragma once

#include "ui/session/session.h"
#include "ui/widgets/gui.h"

namespace ui {

inline constexpr float option_name_width = 7;

/// A button that opens a small panel beneath itself.
void drop_down(Gui& gui, Dialogue& dialogue, const char* label, const Then& draw);

/// The toolbar's "Show" and "Light".
void draw_display_menus(Gui& gui, Session& session);

}  // namespace ui
