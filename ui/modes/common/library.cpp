#include "ui/modes/common/library.h"

#include <fmt/core.h>

#include <utility>

#include "md3/content/main_image.h"
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/player/candidates.h"
#include "md3/scene/posing.h"
#include "md3/view/icon.h"
#include "md3/view/posed_scene.h"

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

/// Empty if it cannot be loaded.
md3::Scene scene_of_weapon(md3::Loader& loader, const md3::LoadedScene& loaded, const md3::ModelRef& weapon) {
    md3::PosedScene posed =
        md3::empty_scene({.background = vec3(0.3F, 0.32F, 0.36F)}, {.yaw = 115, .pitch = 15, .fov = 20}, 0);
    try {
        const md3::ModelRef file =
            weapon.is_md3() ? weapon : md3::by_game_path(md3::weapon_path(loaded.content, weapon.name));
        const md3::Figure figure = md3::load_figure(
            loader, loaded.catalogue, {.model = file, .game = loaded.main_figure.outfit.game, .whole_weapon = true});
        md3::add_figure(posed, figure, md3::pose_at(figure, {}), {}, {});
    } catch (const md3::Error&) {
        return {};
    }
    posed.scene.camera = md3::framing(posed.scene.camera, md3::drawn_points(posed.scene), 1);
    return posed.scene;
}

void render_icon(Session& session, Library& library, const std::string& key, const md3::Scene& scene) {
    session.hooks.render_icon_later("icon " + key, scene, [&library, key](md3::Image image) {
        library.icons[key].texture = std::make_shared<const md3::Texture>(md3::make_texture({std::move(image)}));
        library.icons[key].is_rendered = true;
    });
}

}  // namespace

void follow_load(Library& library, const md3::LoadedScene& loaded, const LoadChange& change) {
    if (!change.other_path) {
        for (auto& [key, icon] : library.icons) icon.may_be_outdated |= change.cause != LoadCause::other_request;
        return;
    }
    library.first_players.clear();
    for (const md3::PlayerEntry& player : loaded.catalogue.players) {
        if (player.at_path) library.first_players.insert(player.name);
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

std::vector<Tile> player_tiles(const Session& session, const Library& library) {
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
    std::stable_partition(tiles.begin(), tiles.end(),
                          [&](const Tile& tile) { return library.first_players.contains(tile.owner->name); });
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
                render_icon(session, library, key, scene);
            };
        });
    return icon.texture;
}

std::string weapon_title(const md3::Games& games, const std::string& name) {
    for (const auto& game : games) {
        for (const auto& [known, title] : game->weapon_titles) {
            if (md3::same_ignoring_case(known, name)) return title;
        }
    }
    const std::string words = md3::replaced(md3::stem_of(name), "_", " ");
    return md3::upper(words.substr(0, 1)) + words.substr(words.empty() ? 0 : 1);
}

std::vector<Tile> weapon_tiles(const Session& session) {
    const md3::Games& games = session.loaded->content.games;
    const auto& known = games.front()->weapon_titles;
    std::vector<std::string> names = session.loaded->catalogue.weapons;
    std::ranges::stable_sort(names, {}, [&](const std::string& name) {
        return std::ranges::find(known, md3::lower(name), [](const auto& one) { return one.first; }) - known.begin();
    });
    const md3::ModelRef& held = session.request.outfit.weapon;
    std::vector<Tile> tiles{{.label = "No", .second_line = "weapon", .name = "weapon/", .selected = held.empty()}};
    const auto add = [&](const md3::ModelRef& weapon) {
        const std::string title = weapon_title(games, weapon.name);
        const std::size_t gap = std::min(title.find(' '), title.size());
        tiles.push_back({.label = title.substr(0, gap),
                         .second_line = title.substr(std::min(gap + 1, title.size())),
                         .model = weapon,
                         .name = "weapon/" + weapon.text(),
                         .selected = md3::same_ignoring_case(weapon.text(), held.text()),
                         .help = fmt::format("{}\n{}", title, weapon.text())});
    };
    for (const std::string& name : names) add(md3::by_name(name));
    if (std::ranges::none_of(tiles, &Tile::selected)) add(held);
    return tiles;
}

std::shared_ptr<const md3::Texture> weapon_picture(Session& session, Library& library, const md3::ModelRef& weapon) {
    if (weapon.empty()) return nullptr;
    const std::string key = "weapon " + weapon.text();
    Icon& icon = library.icons[key];
    const bool is_held = weapon == session.figure().outfit.weapon;
    const bool is_due = !icon.is_rendered || (is_held && icon.may_be_outdated);
    if (!is_due || std::exchange(icon.asked_of, session.loaded).lock() == session.loaded) return icon.texture;
    icon.may_be_outdated = false;
    session.upkeep.post(
        "icon " + key, [&session, &library, loaded = session.loaded, cache = session.cache, weapon, key] {
            md3::Loader loader(loaded->content, *cache, {});
            return [&session, &library, key, scene = with_small_images(scene_of_weapon(loader, *loaded, weapon))] {
                render_icon(session, library, key, scene);
            };
        });
    return icon.texture;
}

std::vector<ListItem> player_items(Session& session, Library& library, SkinChoice skins,
                                   const std::function<void(const md3::ModelRef&)>& take) {
    std::vector<ListItem> items;
    for (const md3::PlayerEntry& player : session.loaded->catalogue.players) {
        const auto add = [&](const md3::ModelRef& model, const std::string& skin, std::string detail) {
            items.push_back(
                {.label = model.text(),
                 .take = [take, model] { take(model); },
                 .detail = std::move(detail),
                 .picture = [&session, &library, player, skin] { return icon_of(session, library, player, skin); }});
        };
        add(md3::by_name(player.name), player.usual_skin(), md3::counted(player.body_skins.size(), "skin"));
        for (const std::string& skin : skins == SkinChoice::each ? player.body_skins : std::vector<std::string>())
            add(md3::by_name(player.name, skin), skin, {});
    }
    return items;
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
