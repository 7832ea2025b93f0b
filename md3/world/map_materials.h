#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "md3/content/materials.h"
#include "md3/core/progress.h"
#include "md3/format/bsp.h"
#include "md3/world/fog.h"
#include "md3/world/sky.h"

namespace md3 {

/// A material with its lightmap and its fog.
struct MapMaterial {
    std::shared_ptr<const Material> material;
    int order = 0;
    std::optional<Sky> sky;  ///< Its surfaces are not drawn, but show that the sky is in view.
};

struct MapMaterials {
    std::vector<MapMaterial> all;
    std::vector<std::size_t> of_surface;  ///< An index into `all` for each of the file's surfaces.
    std::vector<FogVolume> fogs;
    float cloud_height = 0;            ///< All skies have that of the last one.
    std::vector<std::string> missing;  ///< The names of those that are drawn as the game's default.
};

/// The flag `no_draw` hides only a patch, and flares are never drawn.
bool is_drawn(const Bsp& bsp, const BspSurface& surface);

/// Never fails over a missing image or a faulty script.
MapMaterials load_map_materials(const Bsp& bsp, Loader& loader, const Game& game, Progress& progress);

}  // namespace md3
