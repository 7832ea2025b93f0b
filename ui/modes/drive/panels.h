#pragma once

#include <string>

#include "ui/modes/common/viewport.h"
#include "ui/modes/drive/driving.h"
#include "ui/widgets/gui.h"

// The panels that are no tabs.
namespace ui {

std::string draw_drive_viewport(Gui& gui, const Session& session, Viewport& viewport, Driving& driving);
void draw_drive_toolbar(Gui& gui, Session& session);
void draw_recording(Gui& gui, const Session& session, Driving& driving);

}  // namespace ui
