#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "ui/modes/common/sounds.h"
#include "ui/session/session.h"

namespace ui {

enum class ContentTab { players, models, maps };
enum class OutfitTab { skins, parts, weapons, sounds };
enum class TriedPart { head, torso, legs };

struct Icon {
    std::shared_ptr<const md3::Texture> texture;
    std::weak_ptr<const md3::LoadedScene> asked_of;
    bool is_rendered = false;      ///< The icon was rendered, since the skin has no icon file.
    bool may_be_outdated = false;  ///< Files have changed since it was asked for.
};

/// The lists from which a model and its outfit are picked.
struct Library {
    std::string search;  ///< The text by which the list of players or models is filtered.
    std::string head_search;
    ContentTab top_tab = ContentTab::players;
    OutfitTab bottom_tab = OutfitTab::skins;
    TriedPart tried_part = TriedPart::head;
    std::map<std::string, Icon> icons;
    std::map<std::string, std::string> selections_shown;  ///< What each list was last scrolled to.
    std::set<std::string> first_players;                  ///< Those that were in the opened path when it was opened.
    Sounds sounds;
};

struct Tile {
    std::string label;
    std::string second_line;
    const md3::PlayerEntry* owner;  ///< Null for a weapon.
    std::string skin;               ///< Whose icon it shows.
    md3::ModelRef model;            ///< What a click puts on.
    std::string name;               ///< The name by which a program that drives the window finds its widget.
    bool selected;
    std::string help;
    bool has_badge = false;
};

void follow_load(Library& library, const md3::LoadedScene& loaded, const LoadChange& change);
bool matches_search(std::string_view search, std::string_view name);

/// Those of the opened path come first. The order stays until something else is opened.
std::vector<Tile> player_tiles(const Session& session, const Library& library);

std::vector<Tile> skin_tiles(const md3::Outfit& worn, const md3::PlayerEntry& player);

/// The player's own come first.
std::vector<Tile> head_tiles(const md3::Outfit& worn, const md3::PlayerEntry& player, const md3::Catalogue& catalogue);

/// The legs or the torsos of all other players in each of their skins, after a tile for the player's own.
std::vector<Tile> half_tiles(const md3::Outfit& worn, const md3::PlayerEntry& player, const md3::Catalogue& catalogue,
                             TriedPart part);

/// Such as "Rocket launcher" for "rocketl".
std::string weapon_title(const md3::Games& games, const std::string& name);

/// A tile for empty hands, and then the weapons in the order of the game.
std::vector<Tile> weapon_tiles(const Session& session);

/// A weapon from the side. Null while it loads.
std::shared_ptr<const md3::Texture> weapon_picture(Session& session, Library& library, const md3::ModelRef& weapon);

enum class SkinChoice { usual, each };

/// Makes the rows of a dialog that asks for a player, with pictures. A row without a skin stands for the usual one.
std::vector<ListItem> player_items(Session& session, Library& library, SkinChoice skins,
                                   const std::function<void(const md3::ModelRef&)>& take);

/// A material's main image, small. Null while it loads, or if there is none.
std::shared_ptr<const md3::Texture> thumbnail_of(Session& session, Library& library, const std::string& material);
/// A player's or head's icon, or else a picture of that head. Null while it loads.
std::shared_ptr<const md3::Texture> icon_of(Session& session, Library& library, const md3::PlayerEntry& player,
                                            const std::string& skin);

}  // namespace ui
