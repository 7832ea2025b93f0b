#pragma once

#include "md3/rigging/biped_finding.h"

namespace md3 {

/// Picks the spine's joints and the heights of the cuts, and fills in `biped.body` and the lists for each node. The
/// biped's joints and meshes must be known.
void measure_anatomy(Biped& biped, const BipedHints& hints);

/// The same for a skeleton that was recovered from a player, whose parts and weights stay as they are. The nodes of its
/// legs come before `first_torso_node`.
void measure_recovered_anatomy(Biped& biped, std::size_t first_torso_node);

}  // namespace md3
