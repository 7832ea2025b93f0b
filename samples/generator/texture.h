#pragma once

#include <vector>

#include "md3/format/image.h"
#include "samples/generator/raster.h"

namespace samples {

/// Shadow maps of a part from all round, which tell how much light reaches each spot.
using Sky = std::vector<View>;

struct Texture {
    md3::Image colour;
    md3::Image glow;  ///< Black but for the lamps.
};

Sky make_sky(const std::vector<Mesh>& part);

/// Shading is baked in, because the game's own light is nearly flat.
Texture paint_texture(const Mesh& mesh, const Sky& sky, const Palette& palette);

/// A room with a window, for `tcGen environment`.
md3::Image paint_reflection();

md3::Pixel to_pixel(const vec3& colour);

}  // namespace samples
