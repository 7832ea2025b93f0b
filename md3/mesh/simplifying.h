#pragma once

#include "md3/mesh/skinning.h"

namespace md3 {

/// What simplifying may do to the edges that only one triangle has.
enum class OpenEdges {
    may_move,
    stay  ///< No seam opens toward a model's other parts, but the result may have more triangles than were asked for.
};

/// What each vertex and each triangle of a mesh costs, in the units of a budget.
struct MeshCost {
    float vertex = 0, triangle = 1;
    float importance = 1;  ///< How much an error in this mesh counts.

    /// A mesh that costs nothing stays as it is, but for where it touches another.
    [[nodiscard]] bool is_free() const { return vertex == 0 && triangle == 0; }
};

struct Simplification {
    double budget = 0;
    std::vector<MeshCost> costs;  ///< One for each mesh. Without any, the budget is a number of triangles.
    Pose pose = still_pose();
    std::optional<Pose> bent_pose;  ///< Its shape is kept too, so that joints keep the vertices that they need to bend.
    OpenEdges edges = OpenEdges::may_move;

    [[nodiscard]] MeshCost cost_of(std::size_t mesh) const { return costs.empty() ? MeshCost() : costs[mesh]; }
};

double total_cost(std::span<const Mesh> meshes, const Simplification& goal);

/// Simplifies the meshes together until they are within the budget, with regard to their outlines, shading, colours and
/// UVs. What remains lies on the meshes' own vertices, so it is right in every other pose and frame too. A mesh may end
/// up empty.
void simplify(std::span<Mesh> meshes, const Simplification& goal);

/// Quickly takes meshes that have very many triangles down toward that number, by their shape alone.
void thin_dense_meshes(std::span<Mesh> meshes, std::size_t triangles);

/// With more triangles than this, `simplify` takes seconds, and so calls `thin_dense_meshes` first.
inline constexpr std::size_t dense_triangles = 120000;

/// The game has a finest detail level, 0, and two coarser ones.
inline constexpr int detail_level_count = 3;

/// Each detail level has half the triangles of the one before it.
constexpr std::size_t triangles_at_level(std::size_t finest, int level) {
    return (finest + (std::size_t{1} << level) - 1) >> level;
}

}  // namespace md3
