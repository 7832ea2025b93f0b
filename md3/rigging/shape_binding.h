#pragma once

#include <span>

#include "md3/character/shape_choices.h"
#include "md3/rigging/shape_joints.h"

// Geodesic voxel binding, after Dionne and de Lasa (2013).

namespace md3 {

/// Gives each vertex four influences, by its distance to the bones through the body. `Influence::joint` is the number
/// of a `Bone`. A loose piece that lies almost wholly with one bone stays rigid on that. The areas are laid over the
/// result.
void bind_to_joints(std::span<Mesh> meshes, const VoxelBody& body, const ShapeJoints& joints,
                    std::span<const BoundArea> areas);

}  // namespace md3
