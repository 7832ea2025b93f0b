#include "md3/scene/material.h"

namespace md3 {

Material lit_material(StageImage image) {
    return {.shading = {.stages = {Stage{.rgb_gen = RgbGen::lighting_diffuse}}}, .images = {{std::move(image)}}};
}

Material default_material() {
    constexpr int side = 16;
    Image grid = blank_image(side, side, {255, 255, 255, 255});
    for (int y = 1; y < side - 1; ++y) {
        for (int x = 1; x < side - 1; ++x) grid.at(x, y) = {32, 32, 32, 32};
    }
    Material material = lit_material({.texture = std::make_shared<Texture>(make_texture({grid, {}})), .picmip = false});
    material.shading.stages[0].rgb_gen = RgbGen::identity;
    return material;
}

Material clay_material(Sides sides) {
    return {.shading = {.stages = {Stage{.rgb_gen = RgbGen::clay}}, .sides = sides}, .images = {{StageImage()}}};
}

Material solo_stage(const Material& material, std::size_t stage) {
    Material solo{material.shading, {material.images[stage]}};
    Stage alone = material.shading.stages[stage];
    // Weighting by alpha is kept, since a highlight has no shape without it.
    const bool weighted = alone.blend.source == BlendFactor::source_alpha;
    alone.blend = {weighted ? BlendFactor::source_alpha : BlendFactor::one, BlendFactor::zero};
    alone.depth_write = true;
    alone.depth_equal = false;
    solo.shading.stages = {alone};
    return solo;
}

}  // namespace md3
