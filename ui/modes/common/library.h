#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "ui/session/session.h"

namespace ui {

enum class ContentTab { players, models };
enum class OutfitTab { skins, heads, weapons };

struct Icon {
    std::shared_ptr<const md3::Texture> texture;
    std::weak_ptr<const md3::LoadedScene> asked_of;
};

/// The lists from which a model and its outfit are picked.
struct Library {
    std::string search;
    ContentTab top_tab = ContentTab::players;
    OutfitTab bottom_tab = OutfitTab::skins;
    std::map<std::string, Icon> icons;
};

struct Tile {
    std::string label;
    std::string second_line;
    const md3::PlayerEntry* owner;
    std::string skin;     ///< Whose icon it shows.
    md3::ModelRef model;  ///< What a click puts on.
    std::string name;     ///< Of the widget.
    bool selected;
    std::string help;
    bool has_badge = false;
};

void follow_load(Library& library, const md3::LoadedScene& loaded, const LoadChange& change);
bool matches_search(const Library& library, std::string_view name);

/// Those of the opened path come first.
std::vector<Tile> player_tiles(const Session& session);

std::vector<Tile> skin_tiles(const md3::Outfit& worn, const md3::PlayerEntry& player);

/// The player's own come first.
std::vector<Tile> head_tiles(const md3::Outfit& worn, const md3::PlayerEntry& player, const md3::Catalogue& catalogue);

/// A player's or head's icon, or null while it loads or if there is none.
std::shared_ptr<const md3::Texture> icon_of(Session& session, Library& library, const md3::PlayerEntry& player,
                                            const std::string& skin);

}  // namespace ui
