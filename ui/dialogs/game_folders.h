#pragma once

#include "ui/session/session.h"
#include "ui/widgets/gui.h"

namespace ui {

void show_game_folders(Gui& gui, Session& session);

}  // namespace ui
