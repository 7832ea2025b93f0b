#include "md3/world/map_solids.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "md3/core/error.h"
#include "md3/core/limits.h"
#include "md3/world/patches.h"

namespace md3 {
namespace {

class SolidGatherer {
public:
    explicit SolidGatherer(const Bsp& bsp) : bsp_(bsp) {}

    void add_brush(const BspBrush& brush, const vec3& origin) {
        const Bounds box = box_of_brush(bsp_, brush);
        if (box.empty()) return;
        Solid solid{.box = {box.minimum + origin, box.maximum + origin},
                    .contents = bsp_.materials[brush.material].contents};
        for (const BspSide& side : brush.sides.in(bsp_.sides)) {
            const BspPlane& plane = bsp_.planes[side.plane];
            solid.sides.push_back({plane.normal, plane.distance + glm::dot(plane.normal, origin),
                                   bsp_.materials[side.material].surface_flags});
        }
        add(std::move(solid));
    }

    void add_patches(const BspModel& model, const vec3& origin) {
        for (const BspSurface& surface : model.surfaces.in(bsp_.surfaces)) {
            const BspMaterial& material = bsp_.materials[surface.material];
            if (surface.kind != BspSurface::Kind::patch || (material.contents & contents::stops_a_player) == 0)
                continue;
            const PatchMesh mesh = patch_to_collide_with(
                surface.vertices.in(bsp_.vertices).first(std::size_t{surface.patch_width} * surface.patch_height),
                surface.patch_width);
            for (const auto& [a, b, c] : mesh.triangles) {
                const std::array corners{mesh.vertices[a].position + origin, mesh.vertices[b].position + origin,
                                         mesh.vertices[c].position + origin};
                if (glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0])) > 0.1F)
                    add(facet_of(corners, material.contents, material.surface_flags));
            }
        }
    }

    std::vector<Solid> take() { return std::move(solids_); }

private:
    void add(Solid solid) {
        sides_ += solid.sides.size();
        if (sides_ > limit::map_records)
            fail("the limit for its brushes and curves is {} sides in all", limit::map_records);
        solids_.push_back(std::move(solid));
    }

    const Bsp& bsp_;
    std::vector<Solid> solids_;
    std::size_t sides_ = 0;
};

}  // namespace

Bounds box_of_brush(const Bsp& bsp, const BspBrush& brush) {
    if (brush.sides.count < 6) return {};
    const auto reach = [&](std::size_t side) { return bsp.planes[brush.sides.in(bsp.sides)[side].plane].distance; };
    return {-vec3(reach(0), reach(2), reach(4)), vec3(reach(1), reach(3), reach(5))};
}

Collision collision_of_map(const Bsp& bsp) {
    constexpr std::array<std::string_view, 7> solid_classes{
        "func_static", "func_button", "func_plat", "func_train", "func_bobbing", "func_rotating", "func_pendulum"};
    SolidGatherer gatherer(bsp);
    for (const BspBrush& brush : bsp.models[0].brushes.in(bsp.brushes)) gatherer.add_brush(brush, vec3(0));
    gatherer.add_patches(bsp.models[0], vec3(0));
    for (const Entity& entity : bsp.entities) {
        const BspModel* model = inline_model(bsp, entity);
        if (model == nullptr || std::ranges::count(solid_classes, entity.text("classname")) == 0) continue;
        for (const BspBrush& brush : model->brushes.in(bsp.brushes)) gatherer.add_brush(brush, entity.vector("origin"));
        gatherer.add_patches(*model, entity.vector("origin"));
    }
    return Collision(gatherer.take());
}

Collision volume_of_entity(const Bsp& bsp, const Entity& entity) {
    SolidGatherer gatherer(bsp);
    if (const BspModel* model = inline_model(bsp, entity)) {
        for (const BspBrush& brush : model->brushes.in(bsp.brushes)) gatherer.add_brush(brush, entity.vector("origin"));
    }
    std::vector<Solid> solids = gatherer.take();
    for (Solid& solid : solids) solid.contents = contents::solid;
    return Collision(std::move(solids));
}

}  // namespace md3
