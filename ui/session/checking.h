#pragma once

#include "ui/session/session.h"

// Keeps the findings, and the comparison with the version before, in step with what is loaded.
namespace ui {

/// Starts both off the UI thread. The user's own edits are not compared.
void check_loaded(Session& session, const LoadChange& change);

/// Errors and warnings.
std::size_t problem_count(const Session& session);

/// Puts on the skin that a finding concerns, selects its surface or tag, goes to its frame, and then goes on.
void show_culprit(Session& session, const md3::Finding& finding, const Then& then);

}  // namespace ui
