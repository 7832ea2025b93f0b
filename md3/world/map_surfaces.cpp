#include "md3/world/map_surfaces.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "md3/core/error.h"
#include "md3/core/limits.h"
#include "md3/scene/sprites.h"
#include "md3/world/collision.h"
#include "md3/world/map_light.h"
#include "md3/world/patches.h"

namespace md3 {
namespace {

PatchMesh mesh_of_surface(const Bsp& bsp, const BspSurface& surface) {
    const std::span<const BspVertex> stored = surface.vertices.in(bsp.vertices);
    PatchMesh mesh{{stored.begin(), stored.end()}};
    for (BspVertex& vertex : mesh.vertices) {
        const Rgb bright = brightened({vertex.colour[0], vertex.colour[1], vertex.colour[2]});
        std::ranges::copy(bright, vertex.colour.begin());
        if (surface.kind == BspSurface::Kind::planar) vertex.normal = surface.normal;
    }
    if (!is_drawn(bsp, surface)) return {};
    if (surface.kind == BspSurface::Kind::patch) {
        return patch_to_draw(std::span(mesh.vertices).first(std::size_t{surface.patch_width} * surface.patch_height),
                             surface.patch_width);
    }
    const std::span<const std::uint32_t> indices = surface.indices.in(bsp.indices);
    for (std::size_t i = 0; i + 2 < indices.size(); i += 3)
        mesh.triangles.push_back({indices[i], indices[i + 2], indices[i + 1]});
    return mesh;
}

/// Adds the surface's vertices to those of the map.
MapSurface place_surface(const Bsp& bsp, const BspSurface& stored, const Material& material, const vec3& origin,
                         std::vector<MapVertex>& vertices) {
    const PatchMesh mesh = mesh_of_surface(bsp, stored);
    if (mesh.triangles.empty()) return {};
    const Shading& shading = material.shading;
    const bool is_sprite = has_deform(shading, Deform::Kind::autosprite);
    const bool is_beam = has_deform(shading, Deform::Kind::autosprite2);
    // The shader finds a sprite's corners by their indices, in fours.
    if (is_sprite || is_beam) vertices.resize((vertices.size() + 3) / 4 * 4);
    const auto first = static_cast<std::uint32_t>(vertices.size());
    const std::vector<std::uint32_t> edges = quad_edges_of(mesh.triangles, is_beam ? mesh.vertices.size() : 0);
    MapSurface surface{.triangles = is_sprite ? sprite_triangles_of(mesh.vertices.size()) : mesh.triangles};
    for (const BspVertex& vertex : mesh.vertices) {
        vertices.push_back({vertex.position + origin, vertex.colour, vertex.st, vertex.lightmap_st, vertex.normal,
                            is_beam ? edges[vertices.size() - first] : 0});
        if (shading.deforms.empty()) surface.box.add(vertices.back().position);
    }
    for (Triangle& triangle : surface.triangles) {
        for (std::uint32_t& corner : triangle) corner += first;
    }
    if (stored.kind == BspSurface::Kind::planar && shading.sides != Sides::both)
        surface.seen_side = vec4(stored.normal, -glm::dot(stored.normal, vertices[first].position)) *
                            (shading.sides == Sides::front ? 1.0F : -1.0F);
    surface.takes_shadows = stored.kind != BspSurface::Kind::soup && !shading.is_fog &&
                            (bsp.materials[stored.material].surface_flags & surface_flag::no_marks) == 0;
    return surface;
}

}  // namespace

MapSurfaces surfaces_of_map(const Bsp& bsp, const MapMaterials& materials) {
    const auto vertices = std::make_shared<std::vector<MapVertex>>();
    MapSurfaces result{vertices, std::vector<MapSurface>(bsp.surfaces.size())};
    std::size_t records = 0;
    const auto make = [&](std::size_t index, const vec3& origin) {
        MapSurface surface = place_surface(bsp, bsp.surfaces[index],
                                           *materials.all[materials.of_surface[index]].material, origin, *vertices);
        surface.material = materials.of_surface[index];
        records += surface.triangles.size() + 1;
        if (std::max(records, vertices->size()) > limit::map_records)
            fail("the limit is {} vertices, and as many triangles", limit::map_records);
        return surface;
    };
    const BspRange& own = bsp.models[0].surfaces;
    for (std::size_t i = 0; i < own.count; ++i) result.of_world[own.first + i] = make(own.first + i, vec3(0));
    for (const Entity& entity : bsp.entities) {
        const BspModel* model = inline_model(bsp, entity);
        if (model == nullptr || !entity.text("classname").starts_with("func_")) continue;
        for (std::size_t i = 0; i < model->surfaces.count; ++i)
            result.of_entities.push_back(make(model->surfaces.first + i, entity.vector("origin")));
    }
    return result;
}

}  // namespace md3
