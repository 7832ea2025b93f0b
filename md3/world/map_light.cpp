#include "md3/world/map_light.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "md3/mesh/packed_frames.h"

namespace md3 {
namespace {

Light light_from(const vec3& ambient, const vec3& directed, const vec3& direction) {
    return {.ambient = ambient,
            .directed = direction == vec3(0) ? vec3(0) : directed,
            .yaw = glm::degrees(std::atan2(direction.y, direction.x)),
            .elevation = glm::degrees(std::atan2(direction.z, glm::length(vec2(direction))))};
}

}  // namespace

Rgb brightened(const Rgb& stored) {
    const int largest = std::max({4 * stored[0], 4 * stored[1], 4 * stored[2], 255});
    Rgb result{};
    for (std::size_t i = 0; i < result.size(); ++i)
        result[i] = static_cast<std::uint8_t>(4 * stored[i] * 255 / largest);
    return result;
}

GridLayout light_grid_layout(const Bsp& bsp) {
    const vec3 spacing = glm::max(bsp.entities[0].vector("gridsize", {64, 64, 128}), 1.0F);
    const vec3 first = glm::ceil(bsp.models[0].bounds.minimum / spacing);
    return {first * spacing, spacing,
            glm::max(glm::floor(bsp.models[0].bounds.maximum / spacing) - first + 1.0F, 0.0F)};
}

Light light_at(const Bsp& bsp, const vec3& point) {
    const auto [origin, spacing, counts] = light_grid_layout(bsp);
    const glm::dvec3 sides(counts);
    if (bsp.light_grid.empty() || sides.x * sides.y * sides.z != static_cast<double>(bsp.light_grid.size()) ||
        !is_finite(point))
        return light_from(vec3(182), vec3(150), {0.45F, 0.3F, 0.9F});
    const vec3 place = (point - origin) / spacing;
    const glm::ivec3 low(glm::clamp(glm::floor(place), vec3(0), vec3(counts - 1)));
    const auto colour = [](const Rgb& stored) {
        const Rgb bright = brightened(stored);
        return vec3(bright[0], bright[1], bright[2]);
    };
    vec3 ambient(0);
    vec3 directed(0);
    vec3 direction(0);
    float total = 0;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const vec3 side = Bounds{vec3(0), vec3(1)}.corner(corner);
        const glm::ivec3 at = low + glm::ivec3(side);
        if (glm::any(glm::greaterThanEqual(at, counts))) continue;
        const int index = (at.z * counts.y + at.y) * counts.x + at.x;
        const BspGridPoint& sample = bsp.light_grid[static_cast<std::size_t>(index)];
        if (sample.ambient == Rgb{}) continue;  // It lies in a wall.
        const vec3 shares = glm::mix(1.0F - glm::fract(place), glm::fract(place), side);
        const float weight = shares.x * shares.y * shares.z;
        ambient += weight * colour(sample.ambient);
        directed += weight * colour(sample.directed);
        direction += weight * normal_of({.normal = sample.direction});
        total += weight;
    }
    const float scale = total > 0 && total < 0.99F ? 1 / total : 1;
    return light_from(glm::min(0.6F * scale * ambient + 32.0F, 255.0F), scale * directed, direction);
}

float brightness_of(const Light& light) {
    return luma_of(glm::min(light.ambient + light.directed / 4.0F, 255.0F));
}

}  // namespace md3
