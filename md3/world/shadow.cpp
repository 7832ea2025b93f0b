#include "md3/world/shadow.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace md3 {
namespace {

constexpr float shadow_reach = 128;
constexpr float shadow_radius = 24;

/// Returns the part of a convex polygon whose product with `direction` is at most `limit`.
std::vector<vec3> cut_off_at(const std::vector<vec3>& polygon, const vec3& direction, float limit) {
    std::vector<vec3> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const vec3& next = polygon[(i + 1) % polygon.size()];
        const float here = glm::dot(polygon[i], direction) - limit;
        const float there = glm::dot(next, direction) - limit;
        if (here <= 0) kept.push_back(polygon[i]);
        if ((here <= 0) != (there <= 0)) kept.push_back(glm::mix(polygon[i], next, here / (here - there)));
    }
    return kept;
}

/// A square that is projected onto triangles, from where a sweep has hit the floor.
class ShadowDecal {
public:
    ShadowDecal(const Sweep& floor, float yaw)
        : floor_(floor),
          left_(unit(glm::cross(floor.normal, axes_of({.yaw = yaw})[0]))),
          ahead_(glm::cross(left_, floor.normal)) {}

    void lay_on(std::vector<vec3> polygon) {
        if (glm::dot(unit(glm::cross(polygon[1] - polygon[0], polygon[2] - polygon[0])), floor_.normal) < 0.5F) return;
        for (const auto& [direction, reach] : {std::pair(left_, shadow_radius),
                                               {-left_, shadow_radius},
                                               {ahead_, shadow_radius},
                                               {-ahead_, shadow_radius},
                                               {floor_.normal, 32},
                                               {-floor_.normal, 20}})
            polygon = cut_off_at(polygon, direction, glm::dot(floor_.end, direction) + reach);
        const auto first = static_cast<std::uint32_t>(vertices_.size());
        const auto level = static_cast<std::uint8_t>(255 * (1 - floor_.fraction));
        for (const vec3& corner : polygon) {
            const vec2 aside(glm::dot(corner - floor_.end, left_), glm::dot(corner - floor_.end, ahead_));
            vertices_.push_back({corner, {level, level, level, 255}, 0.5F + aside / (2 * shadow_radius)});
        }
        for (std::uint32_t i = 2; i < polygon.size(); ++i) triangles_.push_back({first, first + i - 1, first + i});
    }

    void add_to(Scene& scene, const std::shared_ptr<const Material>& material) && {
        constexpr int after_the_map = 1 << 20;
        if (!triangles_.empty())
            scene.map_draws.push_back({std::make_shared<const std::vector<MapVertex>>(std::move(vertices_)), material,
                                       after_the_map, std::move(triangles_)});
    }

private:
    Sweep floor_;
    vec3 left_, ahead_;
    std::vector<MapVertex> vertices_;
    std::vector<Triangle> triangles_;
};

Material soft_blob() {
    constexpr int side = 32;
    Image image = blank_image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float out = glm::length((vec2(x, y) + 0.5F) / vec2(side) - 0.5F);
            const auto darkness = static_cast<std::uint8_t>(170 * (1 - glm::smoothstep(0.1F, 0.48F, out)));
            image.at(x, y) = {darkness, darkness, darkness, 255};
        }
    }
    const Stage stage{.blend = {BlendFactor::zero, BlendFactor::one_minus_source_colour},
                      .depth_write = false,
                      .rgb_gen = RgbGen::exact_vertex};
    return {
        .shading = {.stages = {stage}, .sort = 4, .polygon_offset = true},
        .images = {
            {{.texture = std::make_shared<const Texture>(make_texture({image, {}})), .clamp = true, .picmip = false}}}};
}

}  // namespace

std::shared_ptr<const Material> plain_shadow_material() {
    // All scenes share it, so that the renderer prepares it only once.
    static const auto material = std::make_shared<const Material>(soft_blob());
    return material;
}

void add_shadow_in_map(Scene& scene, const std::shared_ptr<const Material>& material, const Map& map,
                       const Spot& player) {
    const Sweep below =
        sweep(map.collision, {{-15, -15, 0}, {15, 15, 2}}, player.origin, player.origin - vec3(0, 0, shadow_reach));
    if (!below.hit() || below.stuck) return;
    ShadowDecal decal(below, player.yaw);
    const Bounds near{below.end - 2 * shadow_radius, below.end + 2 * shadow_radius};
    const std::vector<MapVertex>& vertices = *map.surfaces.vertices;
    for (const MapSurface& surface : map.surfaces.of_world) {
        if (!surface.takes_shadows || !overlap(surface.box, near)) continue;
        for (const auto& [a, b, c] : surface.triangles)
            decal.lay_on({vertices[a].position, vertices[b].position, vertices[c].position});
    }
    std::move(decal).add_to(scene, material);
}

void add_shadow_on_floor(Scene& scene, const std::shared_ptr<const Material>& material, const Spot& player) {
    const vec3 feet = player.origin + vec3(0, 0, standing_box.minimum.z);
    ShadowDecal decal({.fraction = -standing_box.minimum.z / shadow_reach, .end = feet, .normal = {0, 0, 1}},
                      player.yaw);
    decal.lay_on({feet + vec3(shadow_reach, 0, 0), feet + vec3(-shadow_reach, shadow_reach, 0),
                  feet + vec3(-shadow_reach, -shadow_reach, 0)});
    std::move(decal).add_to(scene, material);
}

}  // namespace md3
