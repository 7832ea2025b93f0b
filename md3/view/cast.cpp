#include "md3/view/cast.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/core/game_path.h"

namespace md3 {
namespace {

constexpr float lineup_spacing = 40;

/// A player whose files are all gone for a moment must stay known, or its last good version could not be shown.
void keep_vanished_players(Catalogue& catalogue, const Cast& previous, const Request& request) {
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

Outfit outfit_with_model(const Request& request, const Cast& cast) {
    Outfit outfit = request.outfit;
    try {
        if (outfit.model.empty()) outfit.model = read_model_ref(default_model(cast.content, cast.catalogue));
    } catch (const Error& error) {
        fail("{}: {}", utf8_of(request.places.foremost()), error.what());
    }
    return outfit;
}

}  // namespace

std::vector<std::pair<std::string, Outfit>> variants_of(const Figure& figure, Lineup lineup) {
    std::vector<std::pair<std::string, Outfit>> variants;
    if (!figure.player || lineup == Lineup::none) return variants;
    const PlayerEntry& player = *figure.player;
    for (const std::string& skin : lineup == Lineup::skins ? player.body_skins : player.head_skins) {
        Outfit outfit = figure.outfit;
        outfit.team.clear();
        (lineup == Lineup::skins ? outfit.model : outfit.head) = by_name(player.name, skin);
        variants.emplace_back(skin, std::move(outfit));
    }
    return variants;
}

std::shared_ptr<const Cast> load_cast(const Request& request, Cache& cache, const Cast* previous,
                                      std::shared_ptr<const Source> edits) {
    if (previous != nullptr && previous->request.places != request.places) previous = nullptr;
    auto cast = std::make_shared<Cast>(Cast{.request = request});
    cast->content = content_for(request, cache, std::move(edits));
    cast->catalogue = make_catalogue(cast->content);
    if (previous != nullptr) keep_vanished_players(cast->catalogue, *previous, request);

    const bool falls_back = previous != nullptr && previous->request.as_game == request.as_game;
    Loader loader(cast->content, cache,
                  {.as_game = request.as_game, .last_good = falls_back ? &previous->holdings : nullptr});
    cast->lead = load_figure(loader, cast->catalogue, outfit_with_model(request, *cast));
    cast->request.outfit = cast->lead.outfit;

    std::vector<Member>& members = cast->members;
    for (const auto& [label, outfit] : variants_of(cast->lead, request.lineup)) {
        members.push_back({load_figure(loader, cast->catalogue, outfit), label, {}, true});
    }
    if (members.empty())
        members.push_back({cast->lead, request.beside.empty() ? "" : cast->lead.outfit.model.text(), {}, true});
    const float middle = static_cast<float>(members.size() - 1) / 2;
    if (!request.beside.empty()) {
        Figure companion = load_figure(loader, cast->catalogue, {.model = request.beside});
        std::string label = companion.outfit.model.text();
        members.push_back({std::move(companion), std::move(label)});
    }
    for (std::size_t i = 0; i < members.size(); ++i)
        members[i].offset.y = (static_cast<float>(i) - middle) * lineup_spacing;
    for (const Outfit& outfit : request.extras) cast->extras.push_back(load_figure(loader, cast->catalogue, outfit));
    cast->holdings = loader.take_holdings();
    cache.prune();
    return cast;
}

std::vector<fs::path> images_on_disk(const Cast& cast) {
    std::vector<fs::path> paths;
    for (const auto& [key, held] : cast.holdings.assets) {
        const auto path = held.file.source->on_disk(held.file.entry.path);
        if (path && is_image_name(held.file.path)) paths.push_back(*path);
    }
    return paths;
}

Keys keys_of(const Cast& cast) {
    Keys keys;
    for (const Member& member : cast.members) {
        for (const Part& part : member.figure.parts) {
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
