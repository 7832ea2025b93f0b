#pragma once

#include "md3/rigging/bound_surface.h"
#include "md3/rigging/shape_joints.h"

// Telling the left leg from the right, where they touch or are covered together.
namespace md3 {

/// Returns for each vertex whether it is on the left side of the body. Where two legs touch and share vertices, those
/// are doubled first, so that each leg can move alone.
std::vector<bool> part_legs(Mesh& mesh, const ShapeJoints& joints);

/// Puts a loose piece wholly on one side if it is narrow, or if most of it lies there.
void keep_pieces_to_sides(const BoundSurface& surface, std::vector<bool>& is_left);

/// Lets cloth that spans both legs, as a skirt does, follow both near its middle.
void share_cloth_between_legs(BoundSurface& surface, const std::vector<bool>& is_left, const ShapeJoints& joints);

}  // namespace md3
