#pragma once

#include "md3/character/body_frame.h"
#include "md3/motion/offsets.h"

namespace md3 {

/// A joint that the character lacks is passed over.
BodyFrame with_change(const Biped& biped, BodyFrame frame, const motion::PoseChange& change, motion::Pins pins);

std::optional<std::size_t> find_joint(const Biped& biped, std::string_view name);
/// Where it is in that frame. At rest, its axes are the game's.
Transform joint_in(const Biped& biped, const BodyFrame& frame, std::size_t node);
/// At rest, the next joint, or else the far end of what it moves.
vec3 tip_of(const Biped& biped, std::size_t node);
/// Whether that hand has joints that curl into a fist.
bool has_fingers(const Biped& biped, Bone hand);
/// About its own axes, with all that hangs from it.
void turn_joint(const Biped& biped, BodyFrame& frame, std::size_t node, const vec3& angles);

}  // namespace md3
