#pragma once

#include "md3/character/row_rules.h"

namespace md3 {

/// The part of a clip that a row needs, from its motion: one cycle of a gait, a jump from its take-off, a blow about
/// its farthest reach.
TimeSpan usual_span(const Biped& biped, const UsableClip& clip, RowUse use);

}  // namespace md3
