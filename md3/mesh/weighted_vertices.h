#pragma once

#include <array>
#include <span>
#include <vector>

#include "md3/core/geometry.h"

namespace md3 {

inline constexpr std::size_t most_weighted_bones = 511;

struct BoneWeight {
    std::uint32_t bone = 0;
    float weight = 0;
    vec3 position{0};  ///< The vertex's, in the space that the bone's matrix starts from.
};

/// What a vertex's normal is multiplied by: its blended matrix, or that one's cofactors. It is not normalised.
enum class NormalRule { matrix, cofactors };

/// Vertices as the engines skin them. Each has one weight or more, which need not add up to 1.
struct WeightedVertices {
    std::vector<BoneWeight> weights;
    std::vector<std::uint32_t> ends;  ///< For each vertex, where its weights end.
    std::vector<vec3> normals;
    std::vector<vec4> colours;  ///< As stored, from 0 to 1. It may be empty.
    NormalRule normal_rule = NormalRule::matrix;

    [[nodiscard]] std::span<const BoneWeight> weights_of(std::size_t vertex) const {
        const std::uint32_t first = vertex == 0 ? 0 : ends[vertex - 1];
        return std::span(weights).subspan(first, ends[vertex] - first);
    }
    /// Adds a vertex that has the weights which were added since the last.
    void end_vertex(const vec3& normal) {
        ends.push_back(static_cast<std::uint32_t>(weights.size()));
        normals.push_back(normal);
    }
};

struct PlacedVertex {
    vec3 position, normal;
};

PlacedVertex skinned_vertex(const WeightedVertices& vertices, std::size_t vertex, std::span<const mat4> bones);

}  // namespace md3
