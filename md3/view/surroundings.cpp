#include "md3/view/surroundings.h"

#include <fmt/core.h>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "md3/core/error.h"
#include "md3/player/figure_assembly.h"
#include "md3/player/material_binding.h"
#include "md3/world/shadow.h"

namespace md3 {
namespace {

constexpr vec3 blue_glow{0.2F, 0.2F, 1};

void load_shells(Surroundings& around, MaterialTable& materials, std::string_view team) {
    constexpr std::array<std::array<std::string_view, 2>, 5> shells{
        {{}, {"quad", "quadWeapon"}, {"regen", ""}, {"battleSuit", "battleWeapon"}, {"invisibility", "invisibility"}}};
    const auto load = [&](std::string_view name) {
        const auto record = materials.resolve(path_in("powerups", name));
        if (record->failed())
            fail("the content has no usable material '{}'; add the game's folder to see this power-up", record->name);
        return record->material;
    };
    const auto& [body, weapon] = shells.at(static_cast<std::size_t>(around.power_up));
    const bool is_quad = around.power_up == PowerUp::quad;
    around.body_shell = load(is_quad && team == "red" ? "blueflag" : body);
    if (!weapon.empty()) around.weapon_shell = load(weapon);
    if (is_quad) around.glow += blue_glow;
}

void load_flag(Surroundings& around, CarriedFlag flag, Loader& loader, const Catalogue& catalogue) {
    constexpr std::array<vec3, 4> glows{vec3(0), vec3(1, 0.2F, 0.2F), blue_glow, vec3(1)};
    const std::string_view name = flag_names.at(static_cast<std::size_t>(flag));
    const SearchPath& search = loader.content().search;
    const std::string path = fmt::format("models/flags/{}_flag.md3", name[0]);
    if (!search.find(path)) fail("the content has no '{}'; add the game's folder to see a flag", path);
    around.flag = load_figure(loader, catalogue, {.model = by_game_path(path)});
    around.glow += glows.at(static_cast<std::size_t>(flag));
    const std::string pole = "models/flag2/flagpole.md3";
    const std::string cloth = "models/flag2/flagflap3.md3";
    if (!search.find(pole) || !search.find(cloth)) return;
    Figure& both = around.flag_on_tag.emplace(assemble_figure(
        loader, catalogue, {.model = by_game_path(pole), .attachments = {{"model", "tag_flag", by_game_path(cloth)}}}));
    both.parts.back().role = PartRole::torso;  // So the cloth plays the frames that a pose gives a torso.
    both.parts.back().skin = loader.skin(
        loader.find(std::array{fmt::format("models/flag2/{}.skin", flag == CarriedFlag::neutral ? "white" : name)}));
    bind_materials(both, loader);
}

}  // namespace

Surroundings load_surroundings(const Request& request, const Figure& figure, Loader& loader, const Catalogue& catalogue,
                               Cache& cache) {
    Surroundings around{.shadow = plain_shadow_material(), .power_up = request.power_up};
    MaterialTable materials(loader, *figure.game);
    if (!request.map.empty()) {
        Progress unwatched;
        around.map = load_map(request.map, loader, cache, *figure.game, unwatched);
        around.spot = around.map->spawns.front();
    }
    if (around.map && !request.as_game) {
        around.items = load_map_items(*around.map, loader, catalogue);
        around.has_shadows = true;
        if (const auto own = materials.resolve("markShadow"); !own->failed()) around.shadow = own->material;
    }
    around.spot = {request.at.value_or(around.spot.origin), request.facing.value_or(request.at ? 0 : around.spot.yaw)};
    if (request.power_up != PowerUp::none) load_shells(around, materials, figure.outfit.team);
    if (request.flag != CarriedFlag::none) load_flag(around, request.flag, loader, catalogue);
    return around;
}

}  // namespace md3
