#pragma once

#include "md3/rigging/biped_finding.h"

namespace md3 {

/// Picks the spine's joints and the heights of the cuts, and fills in `biped.body` and the lists for each node. The
/// biped's joints and meshes must be known.
void measure_anatomy(Biped& biped, const BipedHints& hints);

}  // namespace md3
