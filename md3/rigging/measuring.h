#pragma once

#include <span>

#include "md3/character/measured_skeleton.h"

namespace md3 {

/// `meshes` are from `mesh_at_rest`. If there are none, as in a file of clips alone, every joint but a control counts
/// alike.
MeasuredSkeleton measure_skeleton(const Skeleton& nodes, const Pose& rest, const mat4& to_game,
                                  std::span<const Mesh> meshes);

/// The nodes from `top` down to a leaf, each time through the child that moves the most surface.
std::vector<std::size_t> main_chain(const MeasuredSkeleton& skeleton, std::size_t top);

/// Whether both thighs and both upper arms are known.
bool has_limbs(const JointMap& joints);

}  // namespace md3
