#include "ui/modes/common/library.h"

#include <fmt/core.h>

#include <utility>

#include "md3/content/main_image.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/player/candidates.h"
#include "md3/view/icon.h"

namespace ui {
namespace {

/// One that is small already is shared, so that the next load neither decodes nor uploads it again.
std::shared_ptr<const md3::Texture> small_copy(const std::shared_ptr<const md3::Texture>& texture,
                                               int largest_side = 128) {
    if (!texture || std::max(texture->width, texture->height) <= largest_side) return texture;
    md3::Texture small;
    std::ranges::copy_if(texture->levels, std::back_inserter(small.levels),
                         [&](const md3::Image& level) { return std::max(level.width, level.height) <= largest_side; });
    return std::make_shared<const md3::Texture>(std::move(small));
}

/// A tile shows no more of an image than this, and a large one is slow to hand to the driver.
md3::Scene with_small_images(md3::Scene scene) {
    constexpr int largest_side = 256;
    std::map<std::shared_ptr<const md3::Material>, std::shared_ptr<md3::Material>> copies;
    // Stages that share an image must go on sharing it, or the tile would need shaders of its own.
    std::map<const md3::Texture*, std::shared_ptr<const md3::Texture>> images;
    for (md3::Instance& instance : scene.instances) {
        for (md3::SurfaceDraw& surface : instance.surfaces) {
            auto& copy = copies[surface.material];
            if (!copy) {
                copy = std::make_shared<md3::Material>(*surface.material);
                for (std::vector<md3::StageImage>& stage : copy->images) {
                    for (md3::StageImage& image : stage) {
                        auto& small = images[image.texture.get()];
                        if (!small) small = small_copy(image.texture, largest_side);
                        image.texture = small;
                    }
                }
            }
            surface.material = copy;
        }
    }
    return scene;
}

/// Empty if that cannot be worn.
md3::Scene scene_for_tile(md3::Loader& loader, const md3::LoadedScene& loaded, const md3::PlayerEntry& owner,
                          const std::string& skin) {
    const md3::ModelRef own = md3::by_name(owner.name, skin);
    const bool is_body =
        md3::contains_name(owner.body_skins, skin) || (owner.skins.empty() && !owner.name.starts_with('*'));
    const md3::Outfit& worn = loaded.main_figure.outfit;
    try {
        return md3::load_icon_scene(
            loader, loaded.catalogue,
            {.model = is_body ? own : worn.model, .head = is_body ? md3::ModelRef() : own, .game = worn.game});
    } catch (const md3::Error&) {
        return {};
    }
}

}  // namespace

void follow_load(Library& library, const md3::LoadedScene& loaded, const LoadChange& change) {
    if (!change.other_path) {
        for (auto& [key, icon] : library.icons) icon.may_be_outdated |= change.cause != LoadCause::other_request;
        return;
    }
    library.icons.clear();
    library.search.clear();
    library.head_search.clear();
    library.selections_shown.clear();
    library.sounds.selected.clear();
    library.top_tab = loaded.main_figure.player ? ContentTab::players : ContentTab::models;
    if (loaded.surroundings.map) library.top_tab = ContentTab::maps;
}

bool matches_search(std::string_view search, std::string_view name) {
    return md3::contains_ignoring_case(name, md3::trimmed(search));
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

std::vector<Tile> half_tiles(const md3::Outfit& worn, const md3::PlayerEntry& player, const md3::Catalogue& catalogue,
                             TriedPart part) {
    const std::string kind = part == TriedPart::legs ? "legs" : "torso";
    const md3::ModelRef& current = part == TriedPart::legs ? worn.lower : worn.upper;
    if (player.one_piece) return {};
    std::vector<Tile> tiles{{"own " + kind,
                             {},
                             &player,
                             worn.model.skin,
                             {},
                             kind + "/own",
                             current.empty(),
                             "What the player comes with"}};
    for (const md3::PlayerEntry& owner : catalogue.players) {
        if (owner.one_piece || owner.name == player.name) continue;
        for (const std::string& skin : owner.body_skins) {
            const md3::ModelRef half = md3::by_name(owner.name, skin);
            tiles.push_back({owner.name, skin, &owner, skin, half, fmt::format("{}/{}", kind, half.text()),
                             half == current, fmt::format("The {} of {}, with its animations", kind, half.text())});
        }
    }
    return tiles;
}

std::shared_ptr<const md3::Texture> icon_of(Session& session, Library& library, const md3::PlayerEntry& player,
                                            const std::string& skin) {
    const std::string key = md3::path_in(player.name, skin);
    Icon& icon = library.icons[key];
    if (icon.asked_of.lock() == session.loaded) return icon.texture;
    icon.asked_of = session.loaded;
    // Drawing one takes a player's models and images, so only those of the player on show are kept up to date.
    const md3::ModelRef& worn = session.figure().outfit.model;
    const bool is_due = player.name == worn.name && (icon.may_be_outdated || skin == worn.skin);
    if (icon.is_rendered && !is_due) return icon.texture;
    icon.may_be_outdated = false;
    session.upkeep.post(
        "icon " + key,
        [&session, &library, loaded = session.loaded, cache = session.cache, player, skin, key]() -> Then {
            md3::Loader loader(loaded->content, *cache, {});
            if (const auto file =
                    loader.texture(md3::find_icon(loader, {player, *player.game, skin, {}}).expected, *player.game))
                return [&library, key, texture = small_copy(file.value)] {
                    library.icons[key].texture = texture;
                    library.icons[key].is_rendered = false;
                };
            return [&session, &library, key, scene = with_small_images(scene_for_tile(loader, *loaded, player, skin))] {
                session.hooks.render_icon_later("icon " + key, scene, [&library, key](md3::Image image) {
                    library.icons[key].texture =
                        std::make_shared<const md3::Texture>(md3::make_texture({std::move(image)}));
                    library.icons[key].is_rendered = true;
                });
            };
        });
    return icon.texture;
}

std::shared_ptr<const md3::Texture> thumbnail_of(Session& session, Library& library, const std::string& material) {
    const std::string key = "material " + material;
    Icon& icon = library.icons[key];
    if (std::exchange(icon.asked_of, session.loaded).lock() == session.loaded) return icon.texture;
    session.upkeep.post(key, [&library, loaded = session.loaded, cache = session.cache, material, key] {
        md3::Loader loader(loaded->content, *cache, {});
        const auto record = md3::MaterialTable(loader, *loaded->main_figure.game).resolve(material);
        const auto main = record->material->images.empty() ? nullptr : md3::main_image(*record->material);
        return [&library, key, texture = small_copy(main)] { library.icons[key].texture = texture; };
    });
    return icon.texture;
}

}  // namespace ui
