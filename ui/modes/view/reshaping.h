#pragma once

#include "ui/modes/view/viewing.h"
#include "ui/session/session.h"

namespace ui {

/// Of the whole figure, or of the one part that the pane is on. While a control stays active, calls are one step.
void apply_reshape(Session& session, const ReshapePane& pane, const md3::Reshape& reshape);

}  // namespace ui
