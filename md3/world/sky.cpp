#include "md3/world/sky.h"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace md3 {
namespace {

vec3 sky_direction(std::size_t face, float a, float b) {
    return std::array<vec3, 6>{{{1, -a, b}, {-1, a, b}, {a, 1, b}, {-a, -1, b}, {-b, -a, 1}, {b, -a, -1}}}.at(face);
}

/// The clouds lie on a sphere round a small planet, on top of which the camera stands.
vec2 cloud_st(const vec3& direction, float height) {
    constexpr float radius = 4096;
    const float squared = glm::dot(direction, direction);
    const float below = radius * direction.z;
    const float reach =
        (std::sqrt(std::abs(below * below + squared * (2 * radius + height) * height)) - below) / squared;
    return glm::acos(glm::clamp(vec2(unit(reach * direction + vec3(0, 0, radius))), -1.0F, 1.0F));
}

}  // namespace

std::shared_ptr<const Material> as_sky(Material material) {
    material.shading.sort = 3.5F;
    material.shading.sides = Sides::both;
    return std::make_shared<const Material>(std::move(material));
}

void add_sky(Scene& scene, const Sky& sky, float cloud_height) {
    constexpr std::uint32_t cloud_cells = 8;
    const float half_side = scene.camera.reach / 1.75F;
    const vec3 eye = scene.camera.eye();
    const auto vertices = std::make_shared<std::vector<MapVertex>>();
    // Adds a face in square cells. `st_of` takes a place on the face, from -1 to 1, and the direction to it.
    const auto add_face = [&](MapDraw& draw, std::size_t face, std::uint32_t cells, auto st_of) {
        for (std::uint32_t row = 0; row <= cells; ++row) {
            for (std::uint32_t column = 0; column <= cells; ++column) {
                const auto own = static_cast<std::uint32_t>(vertices->size());
                const vec2 place = 2.0F * vec2(column, row) / static_cast<float>(cells) - 1.0F;
                const vec3 direction = sky_direction(face, place.x, place.y);
                vertices->push_back({.position = eye + half_side * direction, .st = st_of(place, direction)});
                if (row == cells || column == cells) continue;
                draw.triangles.push_back({own, own + 1, own + cells + 1});
                draw.triangles.push_back({own + 1, own + cells + 2, own + cells + 1});
            }
        }
    };
    MapDraw clouds{.vertices = vertices, .material = sky.clouds, .order = 1, .is_sky = true};
    for (std::size_t face = 0; face < sky.box.size(); ++face) {
        if (sky.box[face]) {
            add_face(
                scene.map_draws.emplace_back(MapDraw{.vertices = vertices, .material = sky.box[face], .is_sky = true}),
                face, 1, [](vec2 place, const vec3&) { return (1.0F + vec2(place.x, -place.y)) / 2.0F; });
        }
        if (face + 1 < sky.box.size())
            add_face(clouds, face, cloud_cells,
                     [&](vec2, const vec3& direction) { return cloud_st(direction, cloud_height); });
    }
    scene.map_draws.push_back(std::move(clouds));
}

}  // namespace md3
