#include "md3/export/uv_template.h"

#include <cmath>
#include <set>

namespace md3 {
namespace {

constexpr Pixel edge_colour{255, 168, 51, 255};
/// This length is in repeats of the image. An edge that is longer, or not finite, tells a painter nothing.
constexpr float longest_edge = 16;

}  // namespace

std::vector<std::array<vec2, 2>> uv_edges(const Surface& surface) {
    std::vector<std::array<vec2, 2>> edges;
    std::set<std::pair<std::uint32_t, std::uint32_t>> seen;
    const auto& st = surface.uvs;
    for (const Triangle& triangle : surface.triangles) {
        const vec2 repeat = glm::floor((st[triangle[0]] + st[triangle[1]] + st[triangle[2]]) / 3.0F);
        for (std::size_t i = 0; i < 3; ++i) {
            const std::uint32_t a = triangle[i];
            const std::uint32_t b = triangle[(i + 1) % 3];
            const std::array<vec2, 2> edge{st[a] - repeat, st[b] - repeat};
            const bool is_sane = glm::length(edge[0]) < longest_edge && glm::length(edge[1]) < longest_edge;
            if (is_sane && seen.insert(std::minmax(a, b)).second) edges.push_back(edge);
        }
    }
    return edges;
}

Image with_uv_layout(Image picture, std::span<const Surface* const> surfaces) {
    const vec2 size(picture.width, picture.height);
    for (const Surface* surface : surfaces) {
        for (const auto& [from, to] : uv_edges(*surface)) {
            const vec2 span = glm::abs(to - from) * size;
            const int steps = 1 + static_cast<int>(std::max(span.x, span.y));
            for (int i = 0; i <= steps; ++i) {
                vec2 at = glm::mix(from, to, static_cast<float>(i) / static_cast<float>(steps));
                at = glm::mix(glm::fract(at), at, glm::equal(at, vec2(1)));
                const glm::ivec2 texel = glm::min(at * size, size - 1.0F);
                picture.at(texel.x, texel.y) = edge_colour;
            }
        }
    }
    return picture;
}

}  // namespace md3
