#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "md3/format/bsp.h"
#include "md3/scene/scene.h"
#include "md3/world/map_materials.h"

namespace md3 {

struct MapSurface {
    std::size_t material = 0;  ///< An index into `MapMaterials::all`.
    std::vector<Triangle> triangles;
    Bounds box;  ///< It is empty if a deform may take the surface anywhere.
    /// For a plane that is seen from one side: its product with (x, y, z, 1) is how far a point lies on that side.
    vec4 seen_side{0};
    bool takes_shadows = false;
};

/// A map's surfaces as triangles, in the places where they are drawn.
struct MapSurfaces {
    std::shared_ptr<const std::vector<MapVertex>> vertices;
    std::vector<MapSurface> of_world;  ///< One for each of the file's surfaces. Those of entities are empty here.
    std::vector<MapSurface> of_entities;
};

MapSurfaces surfaces_of_map(const Bsp& bsp, const MapMaterials& materials);

}  // namespace md3
