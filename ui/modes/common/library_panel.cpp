#include "ui/modes/common/library_panel.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

#include <fmt/core.h>
#include "md3/core/game_path.h"
#include "ui/modes/common/sounds_panel.h"
#include "ui/modes/common/viewport_panel.h"
#include "ui/session/map_choice.h"
#include "ui/session/outfit.h"
#include "ui/session/survey.h"
#include "ui/widgets/command_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/tabs.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

using Wear = void (*)(Session&, const md3::ModelRef&);

/// Its errors and warnings, counted in the corner of the last item.
void draw_badge(Gui& gui, const Tile& tile, std::span<const md3::Finding> findings) {
    const auto count =
        std::ranges::count_if(findings, [](const md3::Finding& one) { return one.severity != md3::Severity::note; });
    if (count == 0) return;
    const WithFont small(gui.theme.small);
    const std::string number = count > 99 ? "99+" : std::to_string(count);
    const vec2 size(std::max(text_width(number) + em(0.5F), em(1.15F)), em(1.15F));
    const Rect badge{glm::floor(last_item().at({1, 0}) + vec2(-size.x - em(0.15F), em(0.1F))), size};
    ImGui::GetWindowDrawList()->AddRectFilled(im(badge.corner), im(badge.end()), colour_of(findings.front().severity),
                                              size.y / 2);
    draw_text(badge.corner + vec2(0, em(0.07F)), size.x, number, colour::well, 0.5F);
    gui.items[fmt::format("badge/{}/{}", tile.label, number)] = badge;
}

/// Returns whether it was clicked.
bool draw_tile(Gui& gui, Session& session, Library& library, const Tile& tile, vec2 size) {
    const bool clicked = ImGui::InvisibleButton("tile", im(size));
    name_item(gui, tile.name);
    const auto picture = tile.owner != nullptr ? icon_of(session, library, *tile.owner, tile.skin)
                                               : weapon_picture(session, library, tile.model);
    draw_tile_face(gui, picture, tile.label, tile.selected, tile.second_line);
    const std::vector<md3::Finding>* findings = tile.has_badge ? findings_of_player(session, *tile.owner) : nullptr;
    if (findings != nullptr) draw_badge(gui, tile, *findings);
    tip(findings != nullptr ? fmt::format("{}\n{}", tile.help, md3::tally(*findings)) : tile.help);
    return clicked;
}

/// Scrolls to a list's selected row once, when another is selected, if it is out of view.
void follow_selection(Library& library, const char* list, const std::string& name, std::size_t row_index,
                      float row_height) {
    if (std::exchange(library.selections_shown[list], name) == name) return;
    const float top = static_cast<float>(row_index) * row_height;
    if (top < ImGui::GetScrollY() || top + row_height > ImGui::GetScrollY() + ImGui::GetWindowHeight())
        // A whole row lies at the top, so that no name there is taken for that of the picture under it.
        ImGui::SetScrollY(ImGui::GetWindowHeight() > 2 * row_height ? top - row_height : top);
}

struct TileList {
    const char* name;
    std::string_view search;
    std::string_view when_empty;
};

void draw_tiles(Gui& gui, Session& session, Library& library, std::vector<Tile> tiles, const TileList& list,
                Wear wear) {
    if (tiles.empty()) return placeholder(list.when_empty);
    std::erase_if(tiles, [&](const Tile& tile) {
        return !matches_search(list.search, tile.model.text()) && !matches_search(list.search, tile.label);
    });
    if (tiles.empty()) return placeholder("Nothing here matches the search.");
    const bool two_lines = std::ranges::any_of(tiles, [](const Tile& tile) { return !tile.second_line.empty(); });
    const vec2 size = tile_size(two_lines);
    const std::size_t per_row = tiles_per_row();
    if (const auto selected = std::ranges::find(tiles, true, &Tile::selected); selected != tiles.end())
        follow_selection(library, list.name,
                         fmt::format("{} {} {}", selected->model.text(), selected->name, list.search),
                         static_cast<std::size_t>(selected - tiles.begin()) / per_row, size.y);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for_visible_rows((tiles.size() + per_row - 1) / per_row, [&](std::size_t line) {
        for (std::size_t i = line * per_row; i < std::min((line + 1) * per_row, tiles.size()); ++i) {
            const Id id(i);
            if (i % per_row > 0) ImGui::SameLine();
            if (draw_tile(gui, session, library, tiles[i], size)) wear(session, tiles[i].model);
        }
    });
    ImGui::PopStyleVar();
}

void draw_models(Gui& gui, Session& session, Library& library) {
    std::vector<const std::string*> paths;
    for (const std::string& path : session.models) {
        if (matches_search(library.search, path)) paths.push_back(&path);
    }
    if (paths.empty()) placeholder(session.models.empty() ? "Looking for models…" : "Nothing here matches the search.");
    const std::string& shown = session.request.outfit.model.name;
    if (const auto selected = std::ranges::find_if(paths, [&](const std::string* path) { return *path == shown; });
        selected != paths.end())
        follow_selection(library, "models", shown, static_cast<std::size_t>(selected - paths.begin()),
                         ImGui::GetTextLineHeightWithSpacing());
    for_visible_rows(paths.size(), [&](std::size_t i) {
        const std::string& path = *paths[i];
        if (row(md3::stem_of(path), path == session.request.outfit.model.name, md3::file_name_of(md3::folder_of(path))))
            wear_model(session, md3::by_game_path(path));
        name_item(gui, "model/" + path);
        tip(path);
    });
}

void draw_maps(Gui& gui, Session& session, Library& library) {
    if (session.maps.empty()) {
        placeholder("Add your game's folder to see the player in its maps.");
        return command_button(gui, "file.game_folders", nullptr, -1);
    }
    command_row(gui, {{"map.next_spawn", "Next spot"}, {"map.darkest", "Darkest"}, {"map.brightest", "Brightest"}});
    std::vector<std::string> names{""};
    std::ranges::copy_if(session.maps, std::back_inserter(names),
                         [&](const std::string& name) { return matches_search(library.search, name); });
    const std::string shown = session.loaded->surroundings.map ? session.loaded->surroundings.map->name : "";
    ImGui::BeginChild("list");
    if (const auto selected = std::ranges::find(names, shown); selected != names.end())
        follow_selection(library, "maps", shown, static_cast<std::size_t>(selected - names.begin()),
                         picture_row_height());
    for_visible_rows(names.size(), [&](std::size_t i) {
        const Id id(i);
        const std::string& name = names[i];
        const auto picture = name.empty() ? nullptr : thumbnail_of(session, library, md3::path_in("levelshots", name));
        if (picture_row(gui, picture, name.empty() ? "No map" : name, name == shown, {})) enter_map(session, name);
        name_item(gui, "map/" + name);
    });
    ImGui::EndChild();
}

void draw_skins(Gui& gui, Session& session, Library& library, const md3::PlayerEntry& player) {
    command_choice(gui, "team", {"No team", "Red", "Blue"}, {"outfit.no_team", "outfit.red", "outfit.blue"});
    tip("Picks skins as a team game does");
    const bool glows = player.game->has(md3::Capability::glow_skins);
    command_row(gui, {{"skin.recolour", "Recolour…"}, {"skin.teams", "Teams…"}});
    command_row(gui, {{glows ? "skin.glow" : "skin.bright", glows ? "Glow" : "Bright"},
                      {"skin.icon", "Icon…"},
                      {"share.pack_skin", "Pack…"}});
    ImGui::BeginChild("skins");
    draw_tiles(gui, session, library, skin_tiles(session.request.outfit, player),
               {"skins", {}, "This player has no .skin files, so its surfaces wear the materials named in its models."},
               &wear_model);
    ImGui::EndChild();
}

void draw_parts(Gui& gui, Session& session, Library& library, const md3::PlayerEntry& player) {
    if (const auto part =
            segmented(gui, "part", std::array{"Head", "Torso", "Legs"}, static_cast<std::size_t>(library.tried_part)))
        library.tried_part = static_cast<TriedPart>(*part);
    const bool is_head = library.tried_part == TriedPart::head;
    is_head ? command_row(gui, {{"outfit.choose_head", "Other model…"}, {"head.fit", "Fit…"}})
            : command_row(gui, {{"file.new_player", "Save as a new player…"}});
    ImGui::SetNextItemWidth(-1);
    text_input("##head_search", is_head ? "Search the heads" : "Search by player or skin", library.head_search);
    name_item(gui, "head_search");

    const md3::Outfit& worn = session.request.outfit;
    const md3::Catalogue& catalogue = session.loaded->catalogue;
    const Id id(static_cast<std::size_t>(library.tried_part));
    ImGui::BeginChild("parts");
    if (is_head) {
        draw_tiles(gui, session, library, head_tiles(worn, player, catalogue), {"heads", library.head_search},
                   &wear_head);
    } else {
        draw_tiles(gui, session, library, half_tiles(worn, player, catalogue, library.tried_part),
                   {"halves", library.head_search, "A player in one piece cannot wear other parts."},
                   library.tried_part == TriedPart::legs ? &wear_legs : &wear_torso);
    }
    ImGui::EndChild();
}

void draw_weapons(Gui& gui, Session& session, Library& library) {
    command_row(gui, {{"outfit.choose_weapon", "Other model…"}, {"view.first_person", "First person"}});
    ImGui::BeginChild("weapons");
    draw_tiles(gui, session, library, weapon_tiles(session), {"weapons"}, &hold_weapon);
    if (session.loaded->catalogue.weapons.size() < 2) {
        placeholder("Add your game's folder to try its weapons.");
        command_button(gui, "file.game_folders", nullptr, -1);
    }
    ImGui::EndChild();
}

}  // namespace

void draw_library(Gui& gui, Session& session, Library& library) {
    ImGui::SetNextItemWidth(-1);
    const auto top_tab = static_cast<std::size_t>(library.top_tab);
    text_input("##search", std::array{"Search the players", "Search the models", "Search the maps"}.at(top_tab),
               library.search);
    name_item(gui, "search");
    tabs(gui, {"Players", "Models", "Maps"}, library.top_tab);

    const std::optional<md3::PlayerEntry>& player = session.figure().player;
    const float room = ImGui::GetContentRegionAvail().y;
    // A few players need less than their share, and leave the rest to the skins.
    const std::size_t rows = (session.loaded->catalogue.players.size() + tiles_per_row() - 1) / tiles_per_row();
    const float needed = static_cast<float>(rows) * tile_size().y;
    const bool shows_players = library.top_tab == ContentTab::players;
    const float chosen_share = session.settings.players_share;
    const float share = std::round(chosen_share > 0 ? room * chosen_share : std::max(room - em(15.5F), room * 0.45F));
    const float height = shows_players ? std::min(share, needed) : share;
    ImGui::BeginChild(std::array{"players", "models", "maps"}.at(static_cast<std::size_t>(library.top_tab)),
                      {0, player ? height : 0});
    if (shows_players) {
        draw_tiles(
            gui, session, library, player_tiles(session, library),
            {"players", library.search, "No players here. Look under Models, or open a player's folder or a pk3."},
            &wear_model);
    } else if (library.top_tab == ContentTab::maps) {
        draw_maps(gui, session, library);
    } else {
        draw_models(gui, session, library);
    }
    ImGui::EndChild();
    if (!player) return;

    if (const float moved =
            splitter(gui, "players", {of(ImGui::GetCursorScreenPos()), {room_left(), em(0.25F)}}, Axis::y);
        moved != 0) {
        session.settings.players_share = std::clamp((height + moved) / room, 0.15F, 0.75F);
    }
    tabs(gui, {"Skins", "Parts", "Weapons", "Sounds"}, library.bottom_tab);
    switch (library.bottom_tab) {
    case OutfitTab::skins: return draw_skins(gui, session, library, *player);
    case OutfitTab::parts: return draw_parts(gui, session, library, *player);
    case OutfitTab::weapons: return draw_weapons(gui, session, library);
    case OutfitTab::sounds: return draw_sounds(gui, session, library.sounds);
    }
}

}  // namespace ui
