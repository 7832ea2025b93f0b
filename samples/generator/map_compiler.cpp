#include "samples/generator/map_compiler.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "md3/world/collision.h"
#include "md3/world/map_light.h"

namespace samples {
namespace {

using md3::Bounds;

constexpr float luxel_size = 12;

/// The sizes of a map's lists.
template <typename List>
std::uint32_t length_of(const List& list) {
    return static_cast<std::uint32_t>(list.size());
}

md3::Rgb stored_light(const vec3& light) {
    const glm::vec<3, std::uint8_t> level = glm::clamp(glm::round(light * 255.0F / 4.0F), 1.0F, 255.0F);
    return {level.x, level.y, level.z};
}

/// Turns boxes into a map's brushes, surfaces and light.
class MapCompiler {
public:
    explicit MapCompiler(const MapPlan& plan) : plan_(plan) {
        std::vector<md3::Solid> solids;
        for (const MapBox& one : plan.boxes) {
            const md3::BspMaterial& material = plan.materials[one.material];
            solids.push_back(md3::solid_box(one.box, material.contents, material.surface_flags));
            bounds_.add(one.box.minimum);
            bounds_.add(one.box.maximum);
        }
        collision_ = md3::Collision(std::move(solids));
    }

    md3::Bsp compile() && {
        bsp_.entities = plan_.entities;
        bsp_.materials = plan_.materials;
        for (const MapBox& one : plan_.boxes) {
            bsp_.leaf_brushes.push_back(length_of(bsp_.brushes));
            add_brush(one);
            for (int side = 0; side < 6; ++side) add_face(one, side / 2, side % 2 == 1);
        }
        const md3::BspRange surfaces{0, length_of(bsp_.surfaces)};
        const md3::BspRange brushes{0, length_of(bsp_.brushes)};
        bsp_.models.push_back({bounds_, surfaces, brushes});
        for (const MapBox& one : plan_.triggers) {
            bsp_.models.push_back({one.box, {}, {length_of(bsp_.brushes), 1}});
            add_brush(one);
        }
        // The map is small enough to be one leaf, which lies above the underside of the first box.
        bsp_.nodes = {{4, {-1, -2}, bounds_.minimum, bounds_.maximum}};
        bsp_.leaves = {{-1, -1}, {0, 0, bounds_.minimum, bounds_.maximum, surfaces, brushes}};
        add_light_grid();
        return std::move(bsp_);
    }

private:
    struct Incoming {
        vec3 colour, direction;
    };

    [[nodiscard]] bool sees_sky(const vec3& point, const vec3& direction) const {
        const md3::Sweep ray = md3::sweep(collision_, md3::point_box, point, point + 4096.0F * direction);
        return (ray.flags & md3::surface_flag::sky) != 0;
    }

    /// Returns the light of the sun and of each lamp that reaches the point.
    [[nodiscard]] std::vector<Incoming> direct_light(const vec3& point) const {
        std::vector<Incoming> all;
        if (sees_sky(point, plan_.toward_sun)) all.push_back({plan_.sunlight, plan_.toward_sun});
        for (const MapLamp& lamp : plan_.lamps) {
            if (!md3::sweep(collision_, md3::point_box, point, lamp.origin).hit())
                all.push_back(
                    {lamp.colour / (1 + md3::squared_distance(point, lamp.origin) / (lamp.reach * lamp.reach)),
                     md3::unit(lamp.origin - point)});
        }
        return all;
    }

    [[nodiscard]] vec3 ambient_light(const vec3& point) const {
        constexpr int rays = 48;
        constexpr float golden_angle = 137.508F;
        float open = 0;
        for (int i = 0; i < rays; ++i) {
            const auto count = static_cast<float>(i);
            const float elevation = glm::degrees(std::asin(std::sqrt((count + 0.5F) / rays)));
            if (sees_sky(point, md3::axes_of({-elevation, count * golden_angle})[0])) ++open;
        }
        return plan_.skylight * (0.2F + open / rays);
    }

    /// It averages four samples, which softens the edges of shadows. `step` spans a luxel on the face.
    [[nodiscard]] vec3 light_on(const vec3& point, const vec3& normal, const vec3& step) const {
        vec3 sum = ambient_light(point + normal);
        for (const unsigned corner : {0U, 3U, 5U, 6U}) {
            for (const Incoming& light :
                 direct_light(Bounds{point - step / 3.0F, point + step / 3.0F}.corner(corner) + normal))
                sum += light.colour * std::max(glm::dot(light.direction, normal), 0.0F) / 4.0F;
        }
        return sum;
    }

    void add_brush(const MapBox& one) {
        bsp_.brushes.push_back({{length_of(bsp_.sides), 6}, one.material});
        for (const md3::SolidSide& side : md3::solid_box(one.box).sides) {
            bsp_.sides.push_back({length_of(bsp_.planes), one.material});
            bsp_.planes.push_back({side.normal, side.distance});
        }
    }

    /// Returns the corner of a free block in the last lightmap. Blocks are laid in shelves.
    glm::ivec2 reserve_luxels(glm::ivec2 size) {
        if (shelf_.x + size.x > md3::lightmap_side) shelf_ = {0, shelf_end_};
        if (bsp_.lightmaps.empty() || shelf_.y + size.y > md3::lightmap_side) {
            bsp_.lightmaps.emplace_back();
            shelf_ = {0, 0};
            shelf_end_ = 0;
        }
        shelf_end_ = std::max(shelf_end_, shelf_.y + size.y);
        return std::exchange(shelf_, shelf_ + glm::ivec2(size.x, 0));
    }

    void add_face(const MapBox& one, int axis, bool is_high) {
        const vec3 normal = mat3(is_high ? 1.0F : -1.0F)[axis];
        const glm::ivec2 along = axis == 2 ? glm::ivec2(0, 1) : glm::ivec2(1 - axis, 2);
        const auto at = [&](vec2 share) {
            vec3 shares(is_high ? 1.0F : 0.0F);
            shares[along.x] = share.x;
            shares[along.y] = share.y;
            return one.box.minimum + shares * one.box.size();
        };
        const vec3 before = at(vec2(0.5F)) + normal;
        const md3::BspMaterial& material = plan_.materials[one.material];
        const bool is_liquid = material.contents == md3::contents::water;
        if (!md3::overlap(bounds_, {before, before}) || (is_liquid && normal.z < 1)) return;
        const bool is_lit = !is_liquid && (material.surface_flags & md3::surface_flag::sky) == 0;
        const vec2 size(one.box.size()[along.x], one.box.size()[along.y]);
        const glm::ivec2 luxels = is_lit ? glm::max(glm::ivec2(size / luxel_size), 1) + 1 : glm::ivec2(0);
        const glm::ivec2 corner = reserve_luxels(luxels);
        for (int i = 0; i < luxels.x * luxels.y; ++i) {
            const glm::ivec2 luxel(i % luxels.x, i / luxels.x);
            const vec2 margin = glm::min(luxel_size / 2 / size, 0.5F);
            const vec3 point = at(glm::clamp(vec2(luxel) / vec2(luxels - 1), margin, 1.0F - margin));
            const int index = (corner.y + luxel.y) * md3::lightmap_side + corner.x + luxel.x;
            bsp_.lightmaps.back().at(static_cast<std::size_t>(index)) =
                stored_light(light_on(point, normal, luxel_size * (1.0F - glm::abs(normal))));
        }
        bsp_.leaf_surfaces.push_back(length_of(bsp_.surfaces));
        bsp_.surfaces.push_back({.material = one.material,
                                 .vertices = {length_of(bsp_.vertices), 4},
                                 .indices = {length_of(bsp_.indices), 6},
                                 .lightmap = is_lit ? static_cast<int>(bsp_.lightmaps.size()) - 1 : -2,
                                 .normal = normal});
        for (const vec2 share : {vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1)}) {
            const vec3 point = at(share);
            bsp_.vertices.push_back({point,
                                     vec2(point[along.x], -point[along.y]) / 128.0F,
                                     (vec2(corner) + 0.5F + share * vec2(luxels - 1)) / float{md3::lightmap_side},
                                     normal,
                                     {64, 64, 64, 255}});
        }
        const bool is_clockwise = glm::dot(glm::cross(at({1, 0}) - at({0, 0}), at({0, 1}) - at({0, 0})), normal) < 0;
        for (const std::uint32_t index : {0U, 1U, 2U, 0U, 2U, 3U})
            bsp_.indices.push_back(is_clockwise ? index : 3 - index);
    }

    void add_light_grid() {
        const md3::GridLayout grid = md3::light_grid_layout(bsp_);
        for (int i = 0; i < grid.counts.x * grid.counts.y * grid.counts.z; ++i) {
            const glm::ivec3 cell(i % grid.counts.x, i / grid.counts.x % grid.counts.y,
                                  i / grid.counts.x / grid.counts.y);
            const vec3 point = grid.origin + grid.spacing * vec3(cell) + vec3(0, 0, 1);
            md3::BspGridPoint& sample = bsp_.light_grid.emplace_back();
            if (md3::lies_in(collision_, point, md3::contents::solid)) continue;
            Incoming sum{vec3(0), {0, 0, 0.01F}};
            for (const Incoming& light : direct_light(point))
                sum = {sum.colour + light.colour, sum.direction + glm::length(light.colour) * light.direction};
            sample = {stored_light(1.3F * ambient_light(point) + sum.colour / 3.0F), stored_light(sum.colour),
                      md3::pack_vertex(vec3(0), sum.direction).normal};
        }
    }

    const MapPlan& plan_;
    Bounds bounds_;
    md3::Collision collision_;
    md3::Bsp bsp_;
    glm::ivec2 shelf_{0};
    int shelf_end_ = 0;
};

}  // namespace

md3::Bsp compile_map(const MapPlan& plan) {
    return MapCompiler(plan).compile();
}

}  // namespace samples
