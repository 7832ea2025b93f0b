#pragma once

#include "ui/session/session.h"

namespace ui {

/// If a path is being asked for and the system has dialogs of its own, this waits for one. Call it between frames.
void ask_system_for_path(Session& session);

}  // namespace ui
