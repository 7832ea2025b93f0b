#pragma once

#include "ui/session/importing.h"
#include "ui/session/loading.h"

namespace ui {

// These show the import's result in the other modes, before anything is written.

/// Opens the result in place of what is open, once that is saved, and then goes on. A weapon is shown in first person.
void try_out_result(Session& session, Importing& importing, const Then& then);

/// Puts an imported player in place of the samples or of an earlier result, but of nothing else. It is for when the
/// import is no longer on show, and for a result that arrives after that.
void offer_result(Session& session, Importing& importing, AfterLoad after = AfterLoad::frame);

}  // namespace ui
