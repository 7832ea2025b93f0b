#pragma once

#include <span>

#include "md3/mesh/skinning.h"

namespace md3 {

/// Gives the meshes new UVs on one square image with that many texels a side. All triangles have about the same
/// density of texels in that pose. None overlap, but for a few tiny ones that lie folded behind the others.
/// Throws if the meshes are in too many pieces for the image.
void unwrap(std::span<Mesh* const> meshes, const Pose& pose, int side);

}  // namespace md3
