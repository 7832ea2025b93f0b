#include "md3/inspect/facing.h"

#include <algorithm>

namespace md3 {

Facing facing_of(const Surface& surface, std::span<const int> frames) {
    constexpr std::size_t most_frames = 3;
    Facing facing;
    float reach = 0;
    float sampled = 0;
    std::vector<vec3> normals;
    for (std::size_t k = 0; k < frames.size() && !surface.vertices.empty();
         k += frames.size() / most_frames + 1, ++sampled) {
        const auto vertices = surface.frame(frames[k]);
        const auto corner = [&](const Triangle& triangle, std::size_t i) { return position_of(vertices[triangle[i]]); };
        normals.clear();
        std::ranges::transform(vertices, std::back_inserter(normals), normal_of);
        vec4 weighted(0);
        for (const Triangle& t : surface.triangles) {
            const vec3 normal = area_normal(corner(t, 0), corner(t, 1), corner(t, 2));
            weighted += glm::length(normal) * vec4((corner(t, 0) + corner(t, 1) + corner(t, 2)) / 3.0F, 1);
            facing.correlation += glm::outerProduct(normal, unit(normals[t[0]] + normals[t[1]] + normals[t[2]]));
        }
        facing.area += weighted.w;
        for (const Triangle& t : weighted.w > 0 ? std::span(surface.triangles) : std::span<const Triangle>()) {
            const vec3 normal = area_normal(corner(t, 0), corner(t, 1), corner(t, 2));
            const vec3 outward = (corner(t, 0) + corner(t, 1) + corner(t, 2)) / 3.0F - vec3(weighted) / weighted.w;
            facing.outwardness += glm::dot(normal, outward);
            reach += glm::length(normal) * glm::length(outward);
        }
    }
    if (facing.area == 0) return {};
    return {facing.area / (2 * sampled), reach > 1e-6F ? facing.outwardness / reach : 0,
            facing.correlation / facing.area};
}

float agreement(const Facing& facing, const mat3& turn) {
    const mat3& c = facing.correlation;
    return glm::dot(turn[0], c[0]) + glm::dot(turn[1], c[1]) + glm::dot(turn[2], c[2]);
}

std::optional<mat3> normals_correction(const Facing& facing) {
    constexpr float sound = 0.6F;
    constexpr float clear_gain = 0.3F;
    mat3 best(-1);
    std::array axes{0, 1, 2};
    do {
        mat3 turn(0);
        for (int column = 0; column < 3; ++column) {
            const int row = axes.at(static_cast<std::size_t>(column));
            turn[column][row] = facing.correlation[column][row] < 0 ? -1 : 1;
        }
        if (agreement(facing, turn) > agreement(facing, best) + 0.01F) best = turn;
    } while (std::ranges::next_permutation(axes).found);
    const bool helps = agreement(facing, best) > std::max(sound, agreement(facing) + clear_gain);
    return helps ? std::optional(best) : std::nullopt;
}

bool has_frozen_normals(const Surface& surface, std::span<const int> frames) {
    constexpr std::size_t most_frames = 24;
    constexpr float telling_loss = 0.25F;
    const auto is_like_first = [&](int frame) {
        return std::ranges::equal(surface.frame(frames[0]), surface.frame(frame), {}, &PackedVertex::normal,
                                  &PackedVertex::normal);
    };
    if (frames.size() < 2 || !std::ranges::all_of(frames, is_like_first)) return false;
    std::vector<float> agreements;
    for (std::size_t k = 0; k < frames.size(); k += frames.size() / most_frames + 1) {
        if (const Facing facing = facing_of(surface, frames.subspan(k, 1)); facing.area > 0)
            agreements.push_back(agreement(facing));
    }
    return !agreements.empty() && std::ranges::max(agreements) - std::ranges::min(agreements) > telling_loss;
}

}  // namespace md3
