#pragma once

#include <cstdint>
#include <vector>

#include "md3/format/bsp.h"
#include "samples/generator/maths.h"

namespace samples {

struct MapBox {
    md3::Bounds box;
    std::uint32_t material = 0;
};

struct MapLamp {
    vec3 origin, colour;
    float reach;  ///< At this distance it is half as bright.
};

/// A map that is made of boxes. A light of 1 shows an image as it is.
struct MapPlan {
    std::vector<md3::BspMaterial> materials;
    std::vector<MapBox> boxes;     ///< The first is the lowest floor.
    std::vector<MapBox> triggers;  ///< The entities know them as the models "*1", "*2" and so on.
    std::vector<md3::Entity> entities;
    std::vector<MapLamp> lamps;
    vec3 toward_sun, sunlight, skylight;
};

md3::Bsp compile_map(const MapPlan& plan);

}  // namespace samples
