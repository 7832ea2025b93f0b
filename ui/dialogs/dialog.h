#pragma once

#include "ui/session/session.h"
#include "ui/widgets/gui.h"

namespace ui {

/// Draws the session's question, if it has one. Escape closes it, and it may ask another in its place.
void draw_dialog(Gui& gui, Session& session);

}  // namespace ui
