#pragma once

#include "md3/character/biped.h"

namespace md3 {

/// For each node, the vertices that it moves most.
using NodePoints = std::vector<std::vector<vec3>>;
std::vector<vec3> points_of_bone(const Biped& biped, const NodePoints& points, Bone bone);

/// If a forearm has fingers but no hand joint, this places a hand between the two.
void gather_fingers(Biped& biped, const motion::Limb& arm);

/// Finds how the hand lies, where it grips, and how its fingers curl.
void measure_hand(Biped& biped, const NodePoints& points, const motion::Limb& arm);

}  // namespace md3
