#include "ui/modes/common/library.h"

#include <fmt/core.h>

#include <utility>

#include "md3/core/game_path.h"
#include "md3/player/candidates.h"

namespace ui {

void follow_load(Library& library, const md3::LoadedScene& loaded, const LoadChange& change) {
    if (!change.other_path) return;
    library.icons.clear();
    library.top_tab = loaded.main_figure.player ? ContentTab::players : ContentTab::models;
}

bool matches_search(const Library& library, std::string_view name) {
    return md3::contains_ignoring_case(name, md3::trimmed(library.search));
}

std::vector<Tile> player_tiles(const Session& session) {
    std::vector<Tile> tiles;
    for (const md3::PlayerEntry& player : session.loaded->catalogue.players) {
        const std::string help = fmt::format("{}\n{}", player.folder, md3::counted(player.skins.size(), "skin"));
        tiles.push_back({player.name,
                         {},
                         &player,
                         player.usual_skin(),
                         md3::by_name(player.name),
                         "player/" + player.name,
                         player.name == session.request.outfit.model.name,
                         help,
                         true});
    }
    std::stable_partition(tiles.begin(), tiles.end(), [](const Tile& tile) { return tile.owner->at_path; });
    return tiles;
}

std::vector<Tile> skin_tiles(const md3::Outfit& worn, const md3::PlayerEntry& player) {
    std::vector<Tile> tiles;
    for (const std::string& skin : player.body_skins)
        tiles.push_back(
            {skin, {}, &player, skin, md3::by_name(player.name, skin), "skin/" + skin, skin == worn.model.skin, skin});
    return tiles;
}

std::vector<Tile> head_tiles(const md3::Outfit& worn, const md3::PlayerEntry& player, const md3::Catalogue& catalogue) {
    std::vector<Tile> tiles{
        {"own head", {}, &player, worn.model.skin, {}, "head/own", worn.head.empty(), "The head that the skin brings"}};
    const auto add_heads = [&](const md3::PlayerEntry& owner) {
        if (owner.one_piece) return;
        for (const std::string& skin :
             owner.head_skins.empty() ? std::vector<std::string>{"default"} : owner.head_skins) {
            const md3::ModelRef head = md3::by_name(owner.name, skin);
            tiles.push_back({owner.name, skin, &owner, skin, head, "head/" + head.text(), head == worn.head,
                             "headmodel " + head.text()});
        }
    };
    add_heads(player);
    for (const md3::PlayerEntry& head : catalogue.lone_heads) add_heads(head);
    for (const md3::PlayerEntry& other : catalogue.players) {
        if (other.name != player.name) add_heads(other);
    }
    return tiles;
}

std::shared_ptr<const md3::Texture> icon_of(Session& session, Library& library, const md3::PlayerEntry& player,
                                            const std::string& skin) {
    constexpr int largest_icon = 128;
    const std::string key = md3::path_in(player.name, skin);
    Icon& icon = library.icons[key];
    if (icon.asked_of.lock() == session.loaded) return icon.texture;
    icon.asked_of = session.loaded;
    session.background.post(
        "icon " + key, [&library, loaded = session.loaded, cache = session.cache, player, skin, key] {
            md3::Loader loader(loaded->content, *cache, {});
            std::shared_ptr<const md3::Texture> texture =
                loader.texture(md3::find_icon(loader, {player, *player.game, skin, {}}).expected, *player.game).value;
            if (texture && texture->width > largest_icon) {
                md3::Texture small = *texture;
                std::erase_if(small.levels, [](const md3::Image& level) { return level.width > largest_icon; });
                texture = std::make_shared<const md3::Texture>(std::move(small));
            }
            return [&library, key, texture] { library.icons[key].texture = texture; };
        });
    return icon.texture;
}

}  // namespace ui
