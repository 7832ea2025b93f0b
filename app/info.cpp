#include "app/command_line.h"
#include "app/scene_options.h"
#include "app/subcommands.h"
#include "md3/core/error.h"
#include "md3/format/json.h"
#include "md3/inspect/memory_cost.h"

namespace app {
namespace {

using md3::Json;
using md3::json_of;

Json file_json(const md3::Lookup& lookup) {
    Json json{{"path", lookup.path()},
              {"source", lookup.found ? Json(lookup.found->source->name()) : Json()},
              {"tried", lookup.tried}};
    if (lookup.rescue != md3::Rescue::none) json["rescue"] = md3::describe(lookup.rescue);
    return json;
}

template <typename T>
Json asset_json(const md3::Asset<T>& asset) {
    Json json = file_json(asset.lookup);
    if (!asset.error.empty()) json["error"] = asset.error;
    return json;
}

Json surface_json(const md3::Surface& surface, const md3::MaterialBinding& binding) {
    Json json{{"name", surface.name.text()},
              {"vertices", surface.vertex_count()},
              {"triangles", surface.triangles.size()},
              {"material", binding.material},
              {"drawn", binding.is_invisible() ? "nothing" : "material"},
              {"script", nullptr},
              {"images", Json::array()}};
    if (binding.is_default) json["drawn"] = "default";
    if (!binding.record) return json;
    if (const auto& definitions = binding.record->definitions; !definitions.empty()) {
        json["script"] = {{"path", definitions[0].file.path}, {"line", definitions[0].entry().span.line}};
    }
    for (const md3::ImageUse& image : binding.record->images) json["images"].push_back(asset_json(image.texture));
    return json;
}

Json part_json(const md3::Part& part) {
    Json json{{"model", asset_json(part.model())}, {"skin", part.skin ? asset_json(*part.skin) : Json()}};
    if (!part.model()) return json;
    const md3::Model& model = *part.model();
    json.update({{"frames", model.frame_count()},
                 {"detail_levels", part.level_for(2) + 1},
                 {"tags", md3::tag_names(model)},
                 {"surfaces", Json::array()}});
    for (std::size_t i = 0; i < model.surfaces.size(); ++i)
        json["surfaces"].push_back(surface_json(model.surfaces[i], part.levels[0].surfaces[i]));
    return json;
}

Json model_json(const md3::Figure& figure) {
    Json json{{"name", figure.outfit.model.text()},
              {"game", figure.game->id},
              {"memory_bytes", md3::memory_cost(figure)},
              {"animations", Json::array()},
              {"parts", Json::object()}};
    for (const md3::Animation& animation : figure.animations) {
        if (animation.stand_in) continue;
        json["animations"].push_back({{"name", animation.name},
                                      {"first", animation.first},
                                      {"count", animation.count},
                                      {"loop", animation.loop},
                                      {"fps", json_of(animation.fps)},
                                      {"backward", animation.backward}});
    }
    for (const md3::Part& part : figure.parts) json["parts"][part.name] = part_json(part);
    return json;
}

Json content_json(const md3::LoadedScene& loaded) {
    Json json{{"players", Json::array()}, {"heads", Json::array()}, {"weapons", loaded.catalogue.weapons}};
    for (const md3::PlayerEntry& player : loaded.catalogue.players) {
        const bool chosen = loaded.main_figure.player && loaded.main_figure.player->name == player.name;
        if (!player.at_path && !chosen) continue;
        json["players"].push_back({{"name", player.name},
                                   {"skins", player.skins},
                                   {"heads", player.head_skins},
                                   {"folder", player.folder},
                                   {"game", player.game->id}});
    }
    for (const md3::PlayerEntry& head : loaded.catalogue.lone_heads)
        json["heads"].push_back({{"name", head.name}, {"skins", head.head_skins}});
    json["model"] = model_json(loaded.main_figure);
    return json;
}

template <typename... Args>
void print_line(fmt::format_string<Args...> format, Args&&... args) {
    fmt::print("{}\n", md3::printable(fmt::format(format, std::forward<Args>(args)...)));
}

void print_part(const md3::Part& part) {
    const md3::Lookup& file = part.model().lookup;
    fmt::print("\n");
    if (!part.model() || !file.found) return print_line("{}: {} is not loaded", part.name, file.path());
    const md3::Model& model = *part.model();
    print_line("{}: {} ({}), {}, {}", part.name, file.path(), file.found->origin(),
               md3::counted(model.frames.size(), "frame"), md3::counted(part.level_for(2) + 1, "detail level"));
    if (part.skin) print_line("  skin     {}{}", part.skin->lookup.path(), *part.skin ? "" : " is not loaded");
    if (model.tag_count() > 0) print_line("  tags     {}", md3::join(md3::tag_names(model), ", "));
    for (std::size_t i = 0; i < model.surfaces.size(); ++i) {
        const md3::Surface& surface = model.surfaces[i];
        const md3::MaterialBinding& binding = part.levels[0].surfaces[i];
        print_line("  surface  {:<16} {:>4} vertices {:>5} triangles  {}{}{}", surface.name.text(),
                   surface.vertex_count(), surface.triangles.size(), binding.material,
                   binding.is_invisible() ? " (invisible)" : "", binding.is_default ? " (default material)" : "");
    }
}

void print_info(const md3::LoadedScene& loaded) {
    for (const md3::PlayerEntry& player : loaded.catalogue.players) {
        if (player.at_path) print_line("player   {:<14} {}", player.name, md3::join(player.skins, ", "));
    }
    for (const md3::PlayerEntry& head : loaded.catalogue.lone_heads)
        print_line("head     {:<14} {}", head.name, md3::join(head.head_skins, ", "));
    if (!loaded.catalogue.weapons.empty()) print_line("weapons  {}", md3::join(loaded.catalogue.weapons, ", "));
    fmt::print("\n");
    print_line("{}, by the rules of {}", loaded.main_figure.outfit.model.text(), loaded.main_figure.game->title);
    print_line("  it takes {:.1f} MiB of the game's memory", md3::mebibytes_of(md3::memory_cost(loaded.main_figure)));
    print_line("  {:<20} {:>5} {:>5} {:>5} {:>5}", "animation", "first", "count", "loop", "fps");
    for (const md3::Animation& one : loaded.main_figure.animations) {
        if (!one.stand_in)
            print_line("  {:<20} {:>5} {:>5} {:>5} {:>5g}{}", one.name, one.first, one.count, one.loop, one.fps,
                       one.backward ? "  backward" : "");
    }
    for (const md3::Part& part : loaded.main_figure.parts) print_part(part);
}

}  // namespace

ExitStatus run_info(const Parse& parse) {
    md3::View view;
    bool as_json = false;
    parse(scene_options(view, {flag("--json", "Prints JSON", as_json)}));
    const auto loaded = load_view(view);
    if (as_json) {
        fmt::print("{}", md3::json_text(content_json(*loaded)));
    } else {
        print_info(*loaded);
    }
    return exit_done;
}

}  // namespace app
