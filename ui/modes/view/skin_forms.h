#pragma once

#include "ui/session/session.h"
#include "ui/widgets/gui.h"

namespace ui {

Form team_colours_form(Gui& gui, Session& session);
Form recolouring_form(Gui& gui, Session& session);
Form icon_form(Gui& gui, Session& session);

}  // namespace ui
