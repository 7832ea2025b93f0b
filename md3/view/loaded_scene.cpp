#include "md3/view/loaded_scene.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/core/limits.h"

namespace md3 {
namespace {

constexpr float lineup_spacing = 40;

/// A player whose files are all gone for a moment must stay known, or its last good version could not be shown.
void keep_vanished_players(Catalogue& catalogue, const LoadedScene& previous, const Request& request) {
    for (const ModelRef& name : {request.outfit.model, request.outfit.head, request.beside}) {
        const PlayerEntry* before = find_player(previous.catalogue.players, name.name);
        if (before == nullptr) continue;
        const auto now = std::ranges::find(catalogue.players, before->name, &PlayerEntry::name);
        if (now == catalogue.players.end()) {
            catalogue.players.push_back(*before);
        } else if (contains_name(before->skins, name.skin) && !contains_name(now->skins, name.skin)) {
            now->skins.push_back(name.skin);
        }
    }
}

Outfit outfit_with_model(const Request& request, const LoadedScene& loaded) {
    Outfit outfit = request.outfit;
    try {
        if (outfit.model.empty()) outfit.model = read_model_ref(default_model(loaded.content, loaded.catalogue));
    } catch (const Error& error) {
        fail("{}: {}", utf8_of(request.roots.foremost()), error.what());
    }
    return outfit;
}

using LabelledOutfits = std::vector<std::pair<std::string, Outfit>>;

/// Those in what was opened, or else all.
LabelledOutfits all_players(const Catalogue& catalogue, const Outfit& worn) {
    const bool any_at_path = std::ranges::any_of(catalogue.players, &PlayerEntry::at_path);
    LabelledOutfits outfits;
    for (const PlayerEntry& player : catalogue.players) {
        if (player.at_path || !any_at_path)
            outfits.push_back(
                {player.name,
                 {.model = by_name(player.name), .team = worn.team, .game = worn.game, .weapon = worn.weapon}});
    }
    if (outfits.size() > limit::players_at_once)
        fail("there are {} players, and the limit for showing them together is {}", outfits.size(),
             limit::players_at_once);
    return outfits;
}

LabelledOutfits variants_of(const Figure& figure, const Catalogue& catalogue, Lineup lineup) {
    if (lineup == Lineup::players) return all_players(catalogue, figure.outfit);
    LabelledOutfits variants;
    if (!figure.player || lineup == Lineup::none) return variants;
    if (lineup == Lineup::teams) {
        for (const char* team : {"red", "blue"}) variants.emplace_back(team, figure.outfit).second.team = team;
        return variants;
    }
    const PlayerEntry& player = *figure.player;
    for (const std::string& skin : lineup == Lineup::skins ? player.body_skins : player.head_skins) {
        Outfit outfit = figure.outfit;
        outfit.team.clear();
        (lineup == Lineup::skins ? outfit.model : outfit.head) = by_name(player.name, skin);
        variants.emplace_back(skin, std::move(outfit));
    }
    return variants;
}

}  // namespace

std::shared_ptr<const LoadedScene> load_scene(const Request& request, Cache& cache, const LoadedScene* previous,
                                              std::shared_ptr<const Source> edits) {
    if (previous != nullptr && previous->request.roots != request.roots) previous = nullptr;
    auto loaded = std::make_shared<LoadedScene>(LoadedScene{.request = request});
    loaded->content = content_for(request, cache, std::move(edits));
    loaded->catalogue = make_catalogue(loaded->content);
    if (previous != nullptr) keep_vanished_players(loaded->catalogue, *previous, request);

    const bool falls_back = previous != nullptr && previous->request.as_game == request.as_game;
    Loader loader(loaded->content, cache,
                  {.as_game = request.as_game, .last_good = falls_back ? &previous->held_assets : nullptr});
    loaded->main_figure = load_figure(loader, loaded->catalogue, outfit_with_model(request, *loaded));
    loaded->request.outfit = loaded->main_figure.outfit;

    std::vector<SceneFigure>& figures = loaded->figures;
    for (const auto& [label, outfit] : variants_of(loaded->main_figure, loaded->catalogue, request.lineup)) {
        figures.push_back({load_figure(loader, loaded->catalogue, outfit), label, {}, true});
    }
    if (figures.empty())
        figures.push_back(
            {loaded->main_figure, request.beside.empty() ? "" : loaded->main_figure.outfit.model.text(), {}, true});
    const float middle = static_cast<float>(figures.size() - 1) / 2;
    if (!request.beside.empty()) {
        Figure companion = load_figure(loader, loaded->catalogue, {.model = request.beside});
        std::string label = companion.outfit.model.text();
        figures.push_back({std::move(companion), std::move(label)});
    }
    for (std::size_t i = 0; i < figures.size(); ++i)
        figures[i].offset.y = (static_cast<float>(i) - middle) * lineup_spacing;
    for (const Outfit& outfit : request.extras)
        loaded->extras.push_back(load_figure(loader, loaded->catalogue, outfit));
    loaded->surroundings = load_surroundings(request, loaded->main_figure, loader, loaded->catalogue, cache);
    loaded->held_assets = loader.take_held_assets();
    cache.prune();
    return loaded;
}

std::vector<fs::path> images_on_disk(const LoadedScene& loaded) {
    std::vector<fs::path> paths;
    for (const auto& [key, held] : loaded.held_assets.assets) {
        const auto path = held.file.source->on_disk(held.file.entry.path);
        if (path && is_image_name(held.file.path)) paths.push_back(*path);
    }
    return paths;
}

Keys keys_of(const LoadedScene& loaded) {
    Keys keys;
    for (const SceneFigure& shown : loaded.figures) {
        for (const Part& part : shown.figure.parts) {
            for (const DetailLevel& level : part.levels) {
                if (!level.model) continue;
                for (std::size_t i = 0; i < level.surfaces.size(); ++i)
                    keys.surfaces.insert(surface_key(part, *level.model, i));
                for (const std::string& tag : tag_names(*level.model)) keys.tags.insert(key_of(part, tag));
            }
        }
    }
    return keys;
}

}  // namespace md3
