#include "md3/view/backdrop.h"

#include <cmath>
#include <cstdint>
#include <memory>
#include <numbers>
#include <utility>
#include <vector>

namespace md3 {
namespace {

std::shared_ptr<const Material> backdrop_material() {
    // All scenes share it, so that the renderer prepares it only once.
    static const auto material = std::make_shared<const Material>(
        Material{.shading = {.stages = {{.depth_write = false, .rgb_gen = RgbGen::exact_vertex}},
                             .sides = Sides::both,
                             .sort = 2},
                 .images = {{StageImage()}}});
    return material;
}

}  // namespace

void add_backdrop(Scene& scene) {
    constexpr std::uint32_t rings = 8, sectors = 24;
    constexpr float radius_in_view_heights = 0.8F;
    const Camera& camera = scene.camera;
    const mat3 axes = camera.axes() * view_height_at(camera, camera.target) * radius_in_view_heights;
    const vec3 lit = glm::mix(scene.background, vec3(0.9F, 0.94F, 1), 0.24F);
    std::vector<MapVertex> vertices;
    std::vector<Triangle> triangles;
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        const float out = static_cast<float>(ring) / rings;
        const glm::vec<3, std::uint8_t> colour =
            glm::round(255.0F * glm::mix(lit, scene.background, glm::smoothstep(0.0F, 1.0F, out)));
        for (std::uint32_t sector = 0; sector < sectors; ++sector) {
            const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(sector) / sectors;
            vertices.push_back({camera.target + out * (axes[1] * std::cos(angle) + axes[2] * std::sin(angle)),
                                {colour.r, colour.g, colour.b, 255}});
            const std::uint32_t here = ring * sectors + sector;
            const std::uint32_t next = ring * sectors + (sector + 1) % sectors;
            if (ring < rings)
                triangles.insert(triangles.end(),
                                 {{here, here + sectors, next + sectors}, {here, next + sectors, next}});
        }
    }
    scene.map_draws.push_back({.vertices = std::make_shared<const std::vector<MapVertex>>(std::move(vertices)),
                               .material = backdrop_material(),
                               .triangles = std::move(triangles),
                               .is_sky = true});
}

}  // namespace md3
