#include "md3/view/map_items.h"

#include <fmt/core.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace md3 {
namespace {

struct ItemKind {
    std::string_view name;
    std::string_view model, second_model;  ///< Below "models", and without ".md3".
};

constexpr std::array<ItemKind, 25> item_kinds{{
    {"item_armor_shard", "powerups/armor/shard"},
    {"item_armor_combat", "powerups/armor/armor_yel"},
    {"item_armor_body", "powerups/armor/armor_red"},
    {"item_health_small", "powerups/health/small_cross", "powerups/health/small_sphere"},
    {"item_health", "powerups/health/medium_cross", "powerups/health/medium_sphere"},
    {"item_health_large", "powerups/health/large_cross", "powerups/health/large_sphere"},
    {"item_health_mega", "powerups/health/mega_cross", "powerups/health/mega_sphere"},
    {"item_quad", "powerups/instant/quad", "powerups/instant/quad_ring"},
    {"item_enviro", "powerups/instant/enviro", "powerups/instant/enviro_ring"},
    {"item_haste", "powerups/instant/haste", "powerups/instant/haste_ring"},
    {"item_invis", "powerups/instant/invis", "powerups/instant/invis_ring"},
    {"item_regen", "powerups/instant/regen", "powerups/instant/regen_ring"},
    {"item_flight", "powerups/instant/flight", "powerups/instant/flight_ring"},
    {"holdable_teleporter", "powerups/holdable/teleporter"},
    {"holdable_medkit", "powerups/holdable/medkit"},
    {"ammo_bullets", "powerups/ammo/machinegunam"},
    {"ammo_shells", "powerups/ammo/shotgunam"},
    {"ammo_grenades", "powerups/ammo/grenadeam"},
    {"ammo_cells", "powerups/ammo/plasmaam"},
    {"ammo_lightning", "powerups/ammo/lightningam"},
    {"ammo_rockets", "powerups/ammo/rocketam"},
    {"ammo_slugs", "powerups/ammo/railgunam"},
    {"ammo_bfg", "powerups/ammo/bfgam"},
    {"team_CTF_redflag", "flags/r_flag"},
    {"team_CTF_blueflag", "flags/b_flag"},
}};

std::vector<std::string> models_of_item(std::string_view kind, const Content& content) {
    if (constexpr std::string_view weapon = "weapon_"; kind.starts_with(weapon))
        return {weapon_path(content,
                            replaced(replaced(kind.substr(weapon.size()), "launcher", "l"), "plasmagun", "plasma"))};
    std::vector<std::string> paths;
    const auto* found = std::ranges::find(item_kinds, kind, &ItemKind::name);
    if (found == item_kinds.end()) return paths;
    for (const std::string_view model : {found->model, found->second_model}) {
        if (!model.empty()) paths.push_back(fmt::format("models/{}.md3", model));
    }
    return paths;
}

}  // namespace

MapItems load_map_items(const Map& map, Loader& loader, const Catalogue& catalogue) {
    constexpr Bounds item_box{vec3(-15), vec3(15)};
    MapItems items;
    std::map<std::string, std::size_t> loaded;
    for (const Entity& entity : map.bsp.entities) {
        const std::string_view kind = entity.text("classname");
        const bool is_flag = kind.ends_with("flag");
        if (!is_flag && !is_in_free_for_all(entity)) continue;
        for (const std::string& path : models_of_item(kind, loader.content())) {
            if (!loaded.contains(path) && !loader.content().search.find(path)) continue;
            const auto [place, is_new] = loaded.try_emplace(path, items.figures.size());
            if (is_new)
                items.figures.push_back(
                    load_figure(loader, catalogue, {.model = by_game_path(path), .whole_weapon = true}));
            const vec3 origin = entity.vector("origin");
            items.all.push_back({place->second,
                                 entity.has_flag(1) ? origin : dropped_to_floor(map.collision, item_box, origin),
                                 kind.starts_with("weapon_"), is_flag});
        }
    }
    return items;
}

Transform item_transform(const MapItem& item, Milliseconds time) {
    constexpr Milliseconds turn_time = 2048;
    constexpr float bob = 4;
    if (item.is_flag) return {item.origin};
    const float rise = bob + bob * static_cast<float>(std::cos(0.005 * static_cast<double>(time)));
    return {item.origin + vec3(0, 0, rise),
            axes_of({.yaw = static_cast<float>(time % turn_time) * 360 / turn_time}) * (item.is_weapon ? 1.5F : 1.0F)};
}

}  // namespace md3
