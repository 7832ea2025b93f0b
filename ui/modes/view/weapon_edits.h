#pragma once

#include "ui/modes/view/viewing.h"
#include "ui/session/session.h"

namespace ui {

/// Moves and turns the weapon as it is seen in first person. While a control stays active, calls are one step.
void place_weapon(Session& session, const Nudge& nudge);

}  // namespace ui
