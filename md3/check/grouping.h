#pragma once

#include "md3/check/finding.h"

#include <span>

namespace md3 {

/// Findings with one cause, such as one wrong folder in every skin. Each group is in the findings' own order, and so
/// are the groups. All notes of one code are one group.
std::vector<std::vector<const Finding*>> group_findings(std::span<const Finding> findings);

}  // namespace md3
