#pragma once

#include "md3/mesh/skinning.h"

namespace md3 {

/// What simplifying may do to the edges that only one triangle has.
enum class OpenEdges {
    may_move,
    stay  ///< No seam opens toward a model's other parts, but the result may have more triangles than were asked for.
};

/// Simplifies the meshes together, as they look in that pose, to at most that many triangles in all. The triangles that
/// remain use the meshes' own vertices, so they are right in every other pose and frame too. A mesh may end up empty.
void simplify(std::span<Mesh> meshes, const Pose& pose, std::size_t triangles, OpenEdges edges);

/// The game has a finest detail level, 0, and two coarser ones.
inline constexpr int detail_level_count = 3;

/// Each detail level has half the triangles of the one before it.
constexpr std::size_t triangles_at_level(std::size_t finest, int level) {
    return (finest + (std::size_t{1} << level) - 1) >> level;
}

}  // namespace md3
