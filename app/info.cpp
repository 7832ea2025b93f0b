#include "app/json.h"
#include "app/scene_options.h"
#include "app/subcommands.h"
#include "md3/core/error.h"

namespace app {
namespace {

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

Json surface_json(const md3::Surface& surface, const md3::Dressing& dressing) {
    Json json{{"name", surface.name.text()},
              {"vertices", surface.vertex_count()},
              {"triangles", surface.triangles.size()},
              {"material", dressing.material},
              {"drawn", dressing.is_invisible() ? "nothing" : "material"},
              {"script", nullptr},
              {"images", Json::array()}};
    if (dressing.is_default) json["drawn"] = "default";
    if (!dressing.record) return json;
    if (const auto& definitions = dressing.record->definitions; !definitions.empty()) {
        json["script"] = {{"path", definitions[0].file.path}, {"line", definitions[0].entry().span.line}};
    }
    for (const md3::ImageUse& image : dressing.record->images) json["images"].push_back(asset_json(image.texture));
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

Json content_json(const md3::Cast& cast) {
    Json json{{"players", Json::array()}, {"heads", Json::array()}, {"weapons", cast.catalogue.weapons}};
    for (const md3::PlayerEntry& player : cast.catalogue.players) {
        const bool chosen = cast.lead.player && cast.lead.player->name == player.name;
        if (!player.at_path && !chosen) continue;
        json["players"].push_back({{"name", player.name},
                                   {"skins", player.skins},
                                   {"heads", player.head_skins},
                                   {"folder", player.folder},
                                   {"game", player.game->id}});
    }
    for (const md3::PlayerEntry& head : cast.catalogue.lone_heads)
        json["heads"].push_back({{"name", head.name}, {"skins", head.head_skins}});
    json["model"] = model_json(cast.lead);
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
        const md3::Dressing& dressing = part.levels[0].surfaces[i];
        print_line("  surface  {:<16} {:>4} vertices {:>5} triangles  {}{}{}", surface.name.text(),
                   surface.vertex_count(), surface.triangles.size(), dressing.material,
                   dressing.is_invisible() ? " (invisible)" : "", dressing.is_default ? " (default material)" : "");
    }
}

void print_info(const md3::Cast& cast) {
    for (const md3::PlayerEntry& player : cast.catalogue.players) {
        if (player.at_path) print_line("player   {:<14} {}", player.name, md3::join(player.skins, ", "));
    }
    for (const md3::PlayerEntry& head : cast.catalogue.lone_heads)
        print_line("head     {:<14} {}", head.name, md3::join(head.head_skins, ", "));
    if (!cast.catalogue.weapons.empty()) print_line("weapons  {}", md3::join(cast.catalogue.weapons, ", "));
    fmt::print("\n");
    print_line("{}, by the rules of {}", cast.lead.outfit.model.text(), cast.lead.game->title);
    print_line("  {:<20} {:>5} {:>5} {:>5} {:>5}", "animation", "first", "count", "loop", "fps");
    for (const md3::Animation& one : cast.lead.animations) {
        if (!one.stand_in)
            print_line("  {:<20} {:>5} {:>5} {:>5} {:>5g}{}", one.name, one.first, one.count, one.loop, one.fps,
                       one.backward ? "  backward" : "");
    }
    for (const md3::Part& part : cast.lead.parts) print_part(part);
}

}  // namespace

ExitStatus run_info(const Parse& parse) {
    md3::View view;
    bool as_json = false;
    parse(scene_options(view, {flag("--json", "Prints JSON", as_json)}));
    const auto cast = load_scene(view);
    if (as_json) {
        fmt::print("{}", json_text(content_json(*cast)));
    } else {
        print_info(*cast);
    }
    return exit_done;
}

}  // namespace app
