#include "md3/world/map_drawing.h"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

namespace md3 {
namespace {

const BspLeaf& leaf_at(const Bsp& bsp, const vec3& point) {
    std::int32_t index = 0;
    while (index >= 0) {
        const BspNode& node = bsp.nodes[static_cast<std::size_t>(index)];
        const BspPlane& plane = bsp.planes[node.plane];
        index = node.children[glm::dot(plane.normal, point) > plane.distance ? 0 : 1];
    }
    return bsp.leaves[static_cast<std::size_t>(-1 - index)];
}

/// Gathers the surfaces in view by their materials.
class MapDrawGatherer {
public:
    MapDrawGatherer(const Map& map, const MapSight& sight, const Camera& camera)
        : map_(map), sight_(sight), eye_(camera.eye(), 1), surfaces_(map.materials.all.size()) {}

    void add(const MapSurface& surface) {
        constexpr float leeway = 8;
        if (surface.triangles.empty() || glm::dot(surface.seen_side, eye_) < -leeway ||
            (!surface.box.empty() && !sight_.frames(surface.box)))
            return;
        surfaces_[surface.material].push_back(&surface);
    }

    /// Of several skies, that which fills most of the view is drawn.
    void add_to(Scene& scene) && {
        const Sky* sky = nullptr;
        float largest = -1;
        for (std::size_t i = 0; i < surfaces_.size(); ++i) {
            if (surfaces_[i].empty()) continue;
            const MapMaterial& material = map_.materials.all[i];
            MapDraw draw = draw_of(material, surfaces_[i]);
            if (!material.sky) {
                scene.map_draws.push_back(std::move(draw));
            } else if (const float size = apparent_size(draw.triangles); size > largest) {
                largest = size;
                sky = &*material.sky;
            }
        }
        if (sky != nullptr) add_sky(scene, *sky, map_.materials.cloud_height);
    }

private:
    /// What is opaque is drawn from near to far, so that the depth test spares hidden pixels their shading.
    [[nodiscard]] MapDraw draw_of(const MapMaterial& material, std::vector<const MapSurface*>& surfaces) const {
        const auto distance = [&](const MapSurface* surface) {
            return glm::distance(surface->box.centre(), vec3(eye_));
        };
        MapDraw draw{map_.surfaces.vertices, material.material, material.order};
        if (const Shading& shading = material.material->shading;
            shading.sort == opaque_sort && !shading.stages.empty() && !shading.stages[0].blend.blends()) {
            std::ranges::stable_sort(surfaces, {}, distance);
            draw.order = static_cast<int>(distance(surfaces[0])) + std::numeric_limits<int>::min();
        }
        for (const MapSurface* surface : surfaces)
            draw.triangles.insert(draw.triangles.end(), surface->triangles.begin(), surface->triangles.end());
        return draw;
    }

    [[nodiscard]] float apparent_size(const std::vector<Triangle>& triangles) const {
        const auto toward = [&](std::uint32_t vertex) {
            return unit((*map_.surfaces.vertices)[vertex].position - vec3(eye_));
        };
        float size = 0;
        for (const auto& [a, b, c] : triangles)
            size += glm::length(glm::cross(toward(b) - toward(a), toward(c) - toward(a)));
        return size;
    }

    const Map& map_;
    const MapSight& sight_;
    vec4 eye_;
    std::vector<std::vector<const MapSurface*>> surfaces_;
};

}  // namespace

MapSight::MapSight(const Bsp& bsp, const Camera& camera, float aspect) : bsp_(bsp) {
    const mat4 rows = glm::transpose(view_projection(camera, aspect));
    sides_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
    const std::int32_t cluster = leaf_at(bsp, camera.eye()).cluster;
    const std::size_t start = static_cast<std::size_t>(std::max(cluster, 0)) * bsp.visibility_row_bytes;
    if (cluster >= 0 && start < bsp.visibility.size())
        clusters_ = std::span(bsp.visibility).subspan(start, bsp.visibility_row_bytes);
}

bool MapSight::frames(const Bounds& box) const {
    return std::ranges::all_of(sides_, [&](const vec4& side) {
        return glm::dot(side, vec4(glm::mix(box.maximum, box.minimum, glm::lessThan(vec3(side), vec3(0))), 1)) >= 0;
    });
}

bool MapSight::may_see(const BspLeaf& leaf) const {
    const auto cluster = static_cast<std::size_t>(leaf.cluster);
    return leaf.cluster >= 0 && (cluster / 8 >= clusters_.size() || (clusters_[cluster / 8] >> cluster % 8 & 1) != 0);
}

bool MapSight::may_see(const Bounds& box) const {
    return frames(box) && may_see(leaf_at(bsp_, box.centre()));
}

void add_map(Scene& scene, const Map& map, float aspect) {
    const MapSight sight(map.bsp, scene.camera, aspect);
    MapDrawGatherer gatherer(map, sight, scene.camera);
    for (const MapSurface& surface : map.surfaces.of_entities) gatherer.add(surface);
    std::vector<bool> is_added(map.surfaces.of_world.size());
    Bounds seen;
    for (std::vector<std::int32_t> due{0}; !due.empty();) {
        const std::int32_t index = due.back();
        due.pop_back();
        if (index >= 0) {
            const BspNode& node = map.bsp.nodes[static_cast<std::size_t>(index)];
            if (sight.frames({node.minimum, node.maximum})) due.insert(due.end(), {node.children[1], node.children[0]});
            continue;
        }
        const BspLeaf& leaf = map.bsp.leaves[static_cast<std::size_t>(-1 - index)];
        if (!sight.may_see(leaf) || !sight.frames({leaf.minimum, leaf.maximum})) continue;
        seen.add(leaf.minimum);
        seen.add(leaf.maximum);
        for (const std::uint32_t surface : leaf.surfaces.in(map.bsp.leaf_surfaces)) {
            if (!is_added[surface]) gatherer.add(map.surfaces.of_world[surface]);
            is_added[surface] = true;
        }
    }
    const vec3 eye = scene.camera.eye();
    if (!seen.empty())
        scene.camera.reach = glm::length(glm::max(glm::abs(seen.minimum - eye), glm::abs(seen.maximum - eye)));
    std::move(gatherer).add_to(scene);
}

void put_in_fog(Instance& instance, const Map& map, const vec3& centre, float radius) {
    const std::vector<FogVolume>& fogs = map.materials.fogs;
    const auto fog = std::ranges::find_if(fogs, [&](const FogVolume& one) {
        return overlap(one.box, {centre - radius, centre + radius});
    });
    if (fog == fogs.end()) return;
    for (SurfaceDraw& draw : instance.surfaces)
        draw.material = std::make_shared<const Material>(in_fog(*draw.material, *fog));
}

Camera kept_out_of_walls(Camera camera, const Collision& collision) {
    constexpr Bounds lens{vec3(-6), vec3(6)};
    constexpr float nearest = 8;
    const Sweep way = sweep(collision, lens, camera.target, camera.eye(), contents::solid);
    if (!way.stuck) camera.distance = std::max(camera.distance * way.fraction, std::min(nearest, camera.distance));
    return camera;
}

Camera turned_to_open_space(const Camera& camera, const Collision& collision) {
    Camera best = kept_out_of_walls(camera, collision);
    for (const float turn : {-60.0F, -30.0F, 30.0F, -90.0F, 60.0F, -120.0F, 90.0F, -150.0F, 120.0F, 150.0F, 180.0F}) {
        Camera turned = camera;
        turned.yaw = arc(camera.yaw + turn);
        turned = kept_out_of_walls(turned, collision);
        if (turned.distance > 1.1F * best.distance) best = turned;
    }
    return best;
}

}  // namespace md3
