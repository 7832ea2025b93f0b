#pragma once

#include "md3/character/row_rules.h"

namespace md3 {

/// Finds from its motion the part of a clip that a row needs: one cycle of a gait, a jump from its take-off, or a blow
/// around its farthest reach.
TimeSpan usual_span(const Biped& biped, const UsableClip& clip, RowUse use);

}  // namespace md3
