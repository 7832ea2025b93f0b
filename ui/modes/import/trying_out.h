#pragma once

#include "ui/modes/import/importing.h"
#include "ui/session/loading.h"

namespace ui {

/// Shows a weapon in first person, in View mode.
void aim_result(Session& session, Importing& importing);

// The result in the other modes, before anything is written.

/// In place of what is open, once that is saved.
void drive_result(Session& session, Importing& importing);

/// On leaving Import mode, and for a result that comes later: a player takes the place of the samples or of an earlier
/// result, but of nothing else.
void offer_result(Session& session, Importing& importing, AfterLoad after = AfterLoad::frame);

}  // namespace ui
