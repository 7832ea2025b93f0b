#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "md3/format/shading.h"
#include "md3/mesh/mesh.h"

// What the deforms that face the camera need to know of a surface.
namespace md3 {

bool has_deform(const Shading& shading, Deform::Kind kind);

/// Under `autosprite`, each four vertices are a quad, whatever the surface's own triangles are.
std::vector<Triangle> sprite_triangles_of(std::size_t vertex_count);

/// Returns for each vertex the bits that `autosprite2` in material.glsl needs.
std::vector<std::uint32_t> quad_edges_of(std::span<const Triangle> triangles, std::size_t vertex_count);

}  // namespace md3
