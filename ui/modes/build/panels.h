#pragma once

#include <string>

#include "ui/modes/build/building.h"
#include "ui/modes/common/viewport.h"

namespace ui {

// The inspector's tabs.
void draw_piece_panel(Gui& gui, Session& session, Building& building);
void draw_gait_panel(Gui& gui, Session& session, Building& building);

// The other panels.
std::string draw_build_viewport(Gui& gui, Session& session, Viewport& viewport, Building& building);
void draw_build_toolbar(Gui& gui, Session& session);
void draw_clip_bar(Gui& gui, Building& building);
void draw_palette(Gui& gui, Session& session, Building& building);

}  // namespace ui
