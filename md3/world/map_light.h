#pragma once

#include "md3/format/bsp.h"
#include "md3/scene/scene.h"

namespace md3 {

/// The game brightens all of a map's stored light four times, and keeps the hue of what would overflow.
Rgb brightened(const Rgb& stored);

/// Where the points of a map's light grid lie. x varies fastest among them, and then y.
struct GridLayout {
    vec3 origin{0}, spacing{0};
    glm::ivec3 counts{0};
};

GridLayout light_grid_layout(const Bsp& bsp);

/// The light that the map gives a model at that point.
Light light_at(const Bsp& bsp, const vec3& point);

/// How bright a light makes a white model, on average over its sides. It runs from 0 to 255.
float brightness_of(const Light& light);

}  // namespace md3
