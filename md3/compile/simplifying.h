#pragma once

#include "md3/compile/painting.h"
#include "md3/mesh/skinning.h"

namespace md3 {

std::size_t triangle_count(std::span<const PaintedMesh> meshes);

/// Simplifies the meshes to at most that many triangles in all. The triangles that remain use the meshes' own vertices,
/// so they are right in every frame.
std::vector<PaintedMesh> simplified(std::vector<PaintedMesh> meshes, const Pose& rest, std::size_t triangles);

}  // namespace md3
