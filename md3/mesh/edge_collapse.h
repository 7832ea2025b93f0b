#pragma once

#include <array>
#include <limits>
#include <vector>

#include "md3/mesh/simplifying.h"

// The simplifier's inner workings. Its weights suit a model that is about as large as a player.
namespace md3 {

/// What a vertex shows, besides its place. Each is scaled so that a difference of 1 is as visible as a move by 1.
struct WedgeLook {
    vec3 normal{0};
    vec4 colour{0};
    vec2 uv{0};
};

/// A place on the surface, in each of two poses.
using CollapsePoint = std::array<vec3, 2>;

/// One vertex of one mesh. Along a seam or a hard edge, several wedges lie on one point.
struct Wedge {
    std::uint32_t point = 0, mesh = 0;
    std::uint32_t vertex = 0;   ///< The mesh's vertex that gives it its UV and its colour.
    std::uint32_t carrier = 0;  ///< The one that gives it its place and its motion. A collapse may change this.
    vec3 normal{0};             ///< In the mesh's own space.
    WedgeLook look;
};

/// Meshes that are joined wherever they touch, so that no crack opens between them.
struct CollapsibleMesh {
    std::vector<CollapsePoint> points;
    std::vector<Wedge> wedges;
    std::vector<Triangle> triangles;  ///< Their corners are wedges.
};

/// Moves points onto their neighbours, and smooths hard edges, until the triangles and wedges that remain cost no more
/// than the budget or nothing is left to try. Each step is the one that does the least harm for what it saves. A wedge
/// keeps its UV, so a triangle never leaves its island of an image. No point strays by more than `farthest`.
void collapse_edges(CollapsibleMesh& mesh, const Simplification& goal, float farthest);

}  // namespace md3
