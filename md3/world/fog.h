#pragma once

#include <memory>

#include "md3/scene/material.h"

namespace md3 {

/// The `sort` of a material that nothing shows through.
inline constexpr float opaque_sort = 3;

/// A fog in its place in a map.
struct FogVolume {
    Bounds box;
    Fog fog;
    std::shared_ptr<const Texture> density;
};

/// The white image whose alpha is a fog's density. See `fog_st` in material.glsl.
std::shared_ptr<const Texture> fog_density_image();

/// Returns the material as the game draws it in that fog.
Material in_fog(Material material, const FogVolume& volume);

}  // namespace md3
