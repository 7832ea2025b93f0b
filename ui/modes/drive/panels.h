#pragma once

#include <string>

#include "ui/modes/common/viewport.h"
#include "ui/modes/drive/driving.h"
#include "ui/widgets/gui.h"

namespace ui {

// The inspector's tabs.
void draw_course_panel(Gui& gui, Session& session, Driving& driving);
void draw_mediator_panel(Gui& gui, Session& session, Driving& driving);
void draw_feet_panel(Gui& gui, Session& session, Driving& driving);
void draw_sparring_panel(Gui& gui, Session& session, Driving& driving);

// The other panels.
std::string draw_drive_viewport(Gui& gui, const OnShow& on_show, Viewport& viewport, Driving& driving);
void draw_drive_toolbar(Gui& gui, Session& session);
void draw_recording(Gui& gui, const OnShow& on_show, Driving& driving);

}  // namespace ui
