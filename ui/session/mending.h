// Remedies, as edits.
#pragma once

#include "ui/session/session.h"

namespace ui {

/// Makes their remedies as one step, unless the findings are out of date. One that takes judgement is a preview.
void mend(Session& session, std::span<const md3::Finding> findings);

/// Whether "Mend all" would make it.
bool has_safe_remedy(const md3::Finding& finding);
/// Starts a task that makes every safe remedy for those models, and those that they uncover, as one step.
void mend_all(Session& session, const std::vector<md3::ModelRef>& models);

bool is_previewing(const Session& session);
void end_preview(Session& session, bool keep);

}  // namespace ui
