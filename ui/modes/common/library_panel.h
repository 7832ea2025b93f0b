#pragma once

#include "ui/modes/common/library.h"
#include "ui/widgets/gui.h"

namespace ui {

void draw_library(Gui& gui, Session& session, Library& library);

}  // namespace ui
