#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "md3/format/bsp.h"
#include "md3/mesh/mesh.h"

namespace md3 {

struct PatchMesh {
    std::vector<BspVertex> vertices;
    std::vector<Triangle> triangles;  ///< They are counter-clockwise when seen from the front.
};

/// Divides a curve as the game does to draw it. `controls` are its control points, in rows of `width`.
PatchMesh patch_to_draw(std::span<const BspVertex> controls, std::size_t width);

/// Returns the coarser mesh with which the game collides. It has no normals.
PatchMesh patch_to_collide_with(std::span<const BspVertex> controls, std::size_t width);

}  // namespace md3
