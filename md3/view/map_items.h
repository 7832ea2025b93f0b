#pragma once

#include <cstddef>
#include <vector>

#include "md3/player/figure.h"
#include "md3/world/map.h"

namespace md3 {

/// A model that turns on its spot in a map, to be picked up.
struct MapItem {
    std::size_t figure = 0;  ///< An index into `MapItems::figures`.
    vec3 origin{0};
    bool is_weapon = false;
    bool is_flag = false;  ///< A flag stands still.
};

struct MapItems {
    std::vector<Figure> figures;
    std::vector<MapItem> all;
};

/// Those of a free-for-all match, and the flags. An item whose model the content lacks is left out.
MapItems load_map_items(const Map& map, Loader& loader, const Catalogue& catalogue);

Transform item_transform(const MapItem& item, Milliseconds time);

}  // namespace md3
