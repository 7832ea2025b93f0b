// What the Problems tab lists.
#pragma once

#include "ui/modes/view/viewing.h"
#include "ui/session/session.h"

namespace ui {

/// Empty until the first check is done.
std::span<const md3::Finding> listed_findings(Session& session, const ProblemList& list);
std::vector<md3::ModelRef> listed_models(Session& session, const ProblemList& list);

/// Returns a name for the finding's widget, by which the finding is also known again after the next check.
std::string name_of_finding(const md3::Finding& finding);
/// Those of a group that its one button mends: all whose remedy is like the first one's.
std::vector<md3::Finding> mended_together(std::span<const md3::Finding* const> group);

/// The first finding that explains a stand-in, for choice in the skin on show. Null if there is none.
const md3::Finding* cause_of_stand_ins(const Session& session);

}  // namespace ui
