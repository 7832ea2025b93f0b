#include "tests/support/test_map.h"

namespace md3::test {

void add_brush(Bsp& bsp, const Bounds& box, std::uint32_t surface_flags, bool is_inline) {
    const auto material = static_cast<std::uint32_t>(bsp.materials.size());
    const auto brush = static_cast<std::uint32_t>(bsp.brushes.size());
    bsp.materials.push_back({Name("textures/floor"), surface_flags, contents::solid});
    bsp.brushes.push_back({{static_cast<std::uint32_t>(bsp.sides.size()), 6}, material});
    for (const SolidSide& side : solid_box(box).sides) {
        bsp.sides.push_back({static_cast<std::uint32_t>(bsp.planes.size()), material});
        bsp.planes.push_back({side.normal, side.distance});
    }
    // Map compilers give an inline model a leaf of its own, outside the tree.
    if (is_inline) {
        bsp.models.push_back({box, {}, {brush, 1}});
        bsp.leaves.push_back({.brushes = {brush, 0}});
    } else {
        ++bsp.models[0].brushes.count;
    }
    bsp.leaf_brushes.push_back(brush);
    ++(is_inline ? bsp.leaves.back() : bsp.leaves[0]).brushes.count;
}

Bsp test_map() {
    const Bounds all{{-512, -512, -16}, {512, 512, 256}};
    Bsp bsp{.entities = {{{{"classname", "worldspawn"}, {"gridsize", "512 512 256"}}},
                         {{{"classname", "info_player_deathmatch"}, {"origin", "0 0 60"}, {"angle", "90"}}}},
            .planes = {{{1, 0, 0}, -400}},
            .nodes = {{0, {-1, -2}, all.minimum, all.maximum}},
            .leaves = {{0, 0, all.minimum, all.maximum, {0, 2}}, {1, 0, all.minimum, all.maximum}},
            .leaf_surfaces = {0, 1},
            .models = {{all, {0, 2}}},
            .indices = {0, 2, 1, 1, 2, 3},
            .surfaces = {{.vertices = {0, 4}, .indices = {0, 6}, .lightmap = -3, .normal = {0, 0, 1}},
                         {.kind = BspSurface::Kind::patch,
                          .vertices = {4, 9},
                          .lightmap = -3,
                          .patch_width = 3,
                          .patch_height = 3}},
            .visibility = {0b01, 0b10},
            .visibility_row_bytes = 1};
    add_brush(bsp, {all.minimum, {512, 512, 0}});
    for (unsigned i = 4; i < 8; ++i)
        bsp.vertices.push_back({.position = all.corner(i) * vec3(1, 1, 0), .colour = {20, 40, 10, 255}});
    for (const float y : {-50.0F, 0.0F, 50.0F}) {
        for (const float x : {-50.0F, 0.0F, 50.0F}) bsp.vertices.push_back({{x - 300, y, x == 0 ? 80 : 0}});
    }
    for (int i = 0; i < 18; ++i)
        bsp.light_grid.push_back(i % 3 == 2 ? BspGridPoint{{50, 25, 10}, {100, 50, 0}} : BspGridPoint{{5, 5, 5}});
    return bsp;
}

}  // namespace md3::test
