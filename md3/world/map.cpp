#include "md3/world/map.h"

#include <fmt/core.h>
#include <algorithm>
#include <utility>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/world/map_solids.h"

namespace md3 {

std::vector<std::string> list_maps(const Content& content) {
    std::vector<std::string> names;
    for (const std::string& file : content.search.list("maps").files) {
        if (extension_of(file) == "bsp") names.push_back(lower(without_extension(file)));
    }
    std::ranges::sort(names);
    return names;
}

Map make_map(std::string name, Bsp bsp, Loader& loader, const Game& game, Progress& progress) {
    Map map{std::move(name), std::move(bsp)};
    map.materials = load_map_materials(map.bsp, loader, game, progress);
    map.surfaces = surfaces_of_map(map.bsp, map.materials);
    map.collision = collision_of_map(map.bsp);
    map.spawns = spawn_points(map.bsp, map.collision);
    map.triggers = triggers_of(map.bsp);
    map.bsp.vertices = {};
    map.bsp.lightmaps = {};
    return map;
}

std::shared_ptr<const Map> load_map(std::string_view name, Loader& loader, Cache& cache, const Game& game,
                                    Progress& progress) {
    const std::string stem = lower(extension_of(name) == "bsp" ? stem_of(name) : name);
    const SearchPath& search = loader.content().search;
    const std::optional<File> file = search.find(fmt::format("maps/{}.bsp", stem));
    if (!file) fail_unknown("map", name, list_maps(loader.content()));
    // Its images come from the whole search path, so each search path has a reading of its own.
    std::uint64_t digest = game.digest;
    for (const Mount& mount : search.mounts()) {
        if (mount.role != SourceRole::edits) digest = digest_of(mount.source->name(), digest);
    }
    const auto [map, error] =
        cache.parsed(*file, fmt::format("map for {:x} {}", digest, loader.rules().as_game), [&](const Bytes& bytes) {
            return std::make_shared<const Map>(make_map(stem, read_bsp(bytes), loader, game, progress));
        });
    if (!map) fail("{}: {}", file->path, error);
    return std::static_pointer_cast<const Map>(map);
}

}  // namespace md3
