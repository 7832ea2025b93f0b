#pragma once

#include "md3/core/limits.h"
#include "md3/mesh/mesh.h"

namespace md3 {

/// The most that a game accepts in one surface; by default, what all of them do.
struct SurfaceLimits {
    std::size_t vertices = game_limit::surface_vertices;
    std::size_t triangles = game_limit::surface_triangles;
};

/// Some of a mesh's triangles, with their vertices numbered anew.
struct MeshPiece {
    std::vector<std::uint32_t> vertices;  ///< The index in the whole mesh of each of the piece's vertices.
    std::vector<Triangle> triangles;
};

/// Cuts a list of triangles into as few runs as fit the limits. It keeps their order, so fewer vertices are doubled if
/// neighbours in the list share vertices.
std::vector<MeshPiece> split_triangles(std::span<const Triangle> triangles, std::size_t vertex_count,
                                       const SurfaceLimits& limits);

}  // namespace md3
