#pragma once

#include "md3/character/body_frame.h"
#include "md3/motion/offsets.h"

namespace md3 {

/// Applies an animator's change to a frame. A joint that the character lacks is ignored.
BodyFrame with_change(const Biped& biped, BodyFrame frame, const motion::PoseChange& change, motion::Pins pins);

std::optional<std::size_t> find_joint(const Biped& biped, std::string_view name);
/// A joint's position and axes in that frame. In the rest pose, its axes are the game's.
Transform joint_in(const Biped& biped, const BodyFrame& frame, std::size_t node);
/// Where a joint's bone ends in the rest pose: at its child, or else at the far end of the vertices that it moves.
vec3 tip_of(const Biped& biped, std::size_t node);
/// Whether that hand has joints that curl into a fist.
bool has_fingers(const Biped& biped, Bone hand);
/// Rotates a joint about its own axes, together with its descendants.
void turn_joint(const Biped& biped, BodyFrame& frame, std::size_t node, const vec3& angles);

}  // namespace md3
