#include "ui/session/map_choice.h"

#include <fmt/core.h>
#include <algorithm>
#include <cstddef>
#include <vector>

#include "md3/world/map_light.h"
#include "ui/session/loading.h"

namespace ui {

void enter_map(Session& session, const std::string& name) {
    session.notice = {};
    const Then show = [&session, name] {
        session.request.map = name;
        session.request.at.reset();
        session.request.facing.reset();
    };
    if (name.empty()) {
        session.tasks.cancel();
        show();
        return load(session, AfterLoad::frame);
    }
    session.tasks.start("Loading the map", [&session, name, show, loaded = session.loaded,
                                            cache = session.cache](md3::Progress& progress) {
        md3::Loader loader(loaded->content, *cache, {.as_game = loaded->request.as_game});
        return [&session, show, map = md3::load_map(name, loader, *cache, *loaded->main_figure.game, progress)] {
            show();
            // While this holds the map, the load finds it in the cache.
            load(session, AfterLoad::frame, [&session, map] {
                if (!map->materials.missing.empty())
                    inform(session.notice, fmt::format("Missing or faulty in {}, and drawn as a grid: {}", map->name,
                                                       md3::quoted_list(map->materials.missing)));
            });
        };
    });
}

void stand_at(Session& session, const md3::Spot& spot, AfterLoad after) {
    session.request.at = spot.origin;
    session.request.facing = spot.yaw;
    load(session, after);
}

void step_spawn_point(Session& session, int by) {
    const md3::Surroundings& around = session.loaded->surroundings;
    const std::vector<md3::Spot>& spawns = around.map->spawns;
    const vec3 here = session.request.at.value_or(around.spot.origin);
    const auto nearest = std::ranges::min_element(
        spawns, {}, [&](const md3::Spot& spot) { return md3::squared_distance(spot.origin, here); });
    auto index = nearest - spawns.begin();
    // Maps for teams often have several spawn points in one place, which would hold the steps up.
    for (std::size_t tried = 0; tried < spawns.size(); ++tried) {
        index = (index + by + std::ssize(spawns)) % std::ssize(spawns);
        if (std::ranges::find(spawns, spawns[static_cast<std::size_t>(index)].origin, &md3::Spot::origin) -
                spawns.begin() ==
            index)
            break;
    }
    inform(session.notice, fmt::format("Spawn point {} of {}", index + 1, spawns.size()));
    stand_at(session, spawns[static_cast<std::size_t>(index)]);
}

void stand_in_light(Session& session, Brightness wanted) {
    const md3::Map& map = *session.loaded->surroundings.map;
    const auto [darkest, brightest] = std::ranges::minmax(
        map.spawns, {}, [&](const md3::Spot& spot) { return md3::brightness_of(md3::light_at(map.bsp, spot.origin)); });
    stand_at(session, wanted == Brightness::darkest ? darkest : brightest);
}

void stand_on_floor(Session& session, const md3::Ray& ray) {
    constexpr float farthest = 16384;
    const md3::Surroundings& around = session.loaded->surroundings;
    const md3::Collision& collision = around.map->collision;
    const md3::Sweep floor =
        md3::sweep(collision, md3::point_box, ray.origin, ray.origin + farthest * ray.direction, md3::contents::solid);
    const vec3 origin = md3::dropped_to_floor(collision, md3::standing_box, floor.end + vec3(0, 0, 42));
    if (floor.normal.z > 0.7F && !md3::sweep(collision, md3::standing_box, origin, origin).stuck)
        stand_at(session, {origin, around.spot.yaw}, AfterLoad::keep_camera);
}

}  // namespace ui
