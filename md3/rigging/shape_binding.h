#pragma once

#include <span>

#include "md3/character/shape_choices.h"
#include "md3/rigging/shape_extremities.h"

// Geodesic voxel binding, after Dionne and de Lasa (2013).

namespace md3 {

/// Gives each vertex four influences, by its distance to the bones through the body, and returns the extra joints that
/// it finds. `Influence::joint` is a joint's number. A loose piece that lies almost wholly with one bone stays rigid on
/// that. The areas are laid over the result. Legs that are fused get more vertices.
std::vector<ExtraJoint> bind_to_joints(std::span<Mesh> meshes, const VoxelBody& body, const ShapeJoints& joints,
                                       std::span<const BoundArea> areas);

}  // namespace md3
