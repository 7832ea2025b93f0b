#pragma once

#include <span>

#include "md3/mesh/skinning.h"

namespace md3 {

/// Removes the triangles that cannot be seen from any direction in any of those poses, such as a body under its
/// clothes. Their neighbours stay, as a margin. A mesh hides others only if `is_opaque` says so of it, and may end up
/// empty.
void drop_hidden_triangles(std::span<Mesh> meshes, std::span<const Pose> poses, const std::vector<bool>& is_opaque);

}  // namespace md3
