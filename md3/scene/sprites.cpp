#include "md3/scene/sprites.h"

#include <algorithm>
#include <array>

namespace md3 {

bool has_deform(const Shading& shading, Deform::Kind kind) {
    return std::ranges::count(shading.deforms, kind, &Deform::kind) > 0;
}

std::vector<Triangle> sprite_triangles_of(std::size_t vertex_count) {
    std::vector<Triangle> triangles;
    for (std::uint32_t v = 0; v + 3 < vertex_count; v += 4) {
        triangles.push_back({v, v + 3, v + 1});
        triangles.push_back({v + 3, v + 2, v + 1});
    }
    return triangles;
}

std::vector<std::uint32_t> quad_edges_of(std::span<const Triangle> triangles, std::size_t vertex_count) {
    constexpr std::array<std::array<std::uint32_t, 2>, 6> pairs{{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}};
    std::vector<std::uint32_t> edges(vertex_count);
    for (std::uint32_t v = 0; v < edges.size() && v / 4 * 2 + 1 < triangles.size(); ++v) {
        // The game reads the corners in the file's clockwise order.
        const auto index = [&](std::size_t i) {
            return triangles[std::size_t{v} / 4 * 2 + i / 3][(3 - i % 3) % 3] - v / 4 * 4;
        };
        for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
            for (std::size_t i = 0; i < 5; ++i)
                edges[v] |= index(i) == pairs[pair][0] && index(i + 1) == pairs[pair][1] ? 1U << pair : 0;
        }
    }
    return edges;
}

}  // namespace md3
