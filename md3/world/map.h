#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "md3/world/map_places.h"
#include "md3/world/map_surfaces.h"

namespace md3 {

/// A level of the game, ready to be drawn and walked through. It is immutable.
struct Map {
    std::string name;
    Bsp bsp;
    MapMaterials materials;
    MapSurfaces surfaces;
    Collision collision;
    std::vector<Spot> spawns;  ///< There is at least one.
    std::vector<Trigger> triggers;
};

/// The names of the maps in the content, sorted.
std::vector<std::string> list_maps(const Content& content);

Map make_map(std::string name, Bsp bsp, Loader& loader, const Game& game, Progress& progress);

/// Loads "maps/NAME.bsp". While anyone holds the map and its file stays as it is, it returns the same one. An Error
/// names the file.
std::shared_ptr<const Map> load_map(std::string_view name, Loader& loader, Cache& cache, const Game& game,
                                    Progress& progress);

}  // namespace md3
