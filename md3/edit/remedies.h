#pragma once

#include "md3/check/finding.h"
#include "md3/edit/draft.h"

namespace md3 {

/// Mends a finding that names a remedy.
void apply_remedy(Editor& editor, const Finding& finding);

}  // namespace md3
