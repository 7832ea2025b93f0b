#include <algorithm>

#include "md3/core/game_path.h"
#include "ui/commands/command.h"
#include "ui/loading.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

struct Tile {
    std::string label;
    std::string second_line;
    const md3::PlayerEntry* owner;
    std::string skin;  ///< Whose icon it shows.
    std::string command;
    std::string argument;
    std::string name;  ///< Of the widget.
    bool selected;
    std::string help;
};

bool matches(const State& state, std::string_view name) {
    return md3::contains_ignoring_case(name, md3::trimmed(state.panels.search));
}

void draw_tile(State& state, const Tile& tile, vec2 size) {
    const bool clicked = ImGui::InvisibleButton("tile", im(size));
    name_item(state, tile.name);
    draw_tile_face(state, icon_of(state, *tile.owner, tile.skin), tile.label, tile.selected, tile.second_line);
    tip(tile.help);
    if (clicked) run(state, tile.command, tile.argument);
}

void draw_tiles(State& state, std::vector<Tile> tiles, std::string_view when_empty) {
    if (tiles.empty()) return placeholder(when_empty);
    std::erase_if(tiles,
                  [&](const Tile& tile) { return !matches(state, tile.argument) && !matches(state, tile.label); });
    if (tiles.empty()) return placeholder("Nothing here matches the search.");
    const bool two_lines = std::ranges::any_of(tiles, [](const Tile& tile) { return !tile.second_line.empty(); });
    const float columns = std::max(std::floor(room_left() / em(3.8F)), 1.0F);
    const vec2 size(std::floor(room_left() / columns), em(two_lines ? 5.25F : 4.4F));
    const auto per_row = static_cast<std::size_t>(columns);
    if (const auto wanted = std::ranges::find(tiles, state.panels.revealed, &Tile::name); wanted != tiles.end()) {
        const std::size_t wanted_row = static_cast<std::size_t>(wanted - tiles.begin()) / per_row;
        ImGui::SetScrollY((static_cast<float>(wanted_row) + 0.5F) * size.y - ImGui::GetWindowHeight() / 2);
        state.panels.revealed.clear();
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for_visible_rows((tiles.size() + per_row - 1) / per_row, [&](std::size_t line) {
        for (std::size_t i = line * per_row; i < std::min((line + 1) * per_row, tiles.size()); ++i) {
            const Id id(i);
            if (i % per_row > 0) ImGui::SameLine();
            draw_tile(state, tiles[i], size);
        }
    });
    ImGui::PopStyleVar();
}

void draw_players(State& state) {
    const std::string current = state.request.outfit.model.name;
    std::vector<Tile> tiles;
    for (const md3::PlayerEntry& player : state.loaded->catalogue.players) {
        const std::string help = fmt::format("{}\n{}", player.folder, md3::counted(player.skins.size(), "skin"));
        tiles.push_back({player.name,
                         {},
                         &player,
                         player.usual_skin(),
                         "outfit.model",
                         player.name,
                         "player/" + player.name,
                         player.name == current,
                         help});
    }
    std::stable_partition(tiles.begin(), tiles.end(), [](const Tile& tile) { return tile.owner->at_path; });
    draw_tiles(state, std::move(tiles), "No players here. Look under Models, or open a player's folder or a pk3.");
}

void draw_models(State& state) {
    std::vector<const std::string*> paths;
    for (const std::string& path : state.models) {
        if (matches(state, path)) paths.push_back(&path);
    }
    if (paths.empty()) placeholder(state.models.empty() ? "Looking for models…" : "Nothing here matches the search.");
    for_visible_rows(paths.size(), [&](std::size_t i) {
        const std::string& path = *paths[i];
        if (row(md3::stem_of(path), path == state.request.outfit.model.name, md3::file_name_of(md3::folder_of(path))))
            run(state, "outfit.model", path);
        name_item(state, "model/" + path);
        tip(path);
    });
}

void draw_skins(State& state, const md3::PlayerEntry& player) {
    command_choice(state, "team", {"No team", "Red", "Blue"}, {"outfit.no_team", "outfit.red", "outfit.blue"});
    tip("Picks skins as a team game does");
    const md3::ModelRef worn = state.request.outfit.model;
    std::vector<Tile> tiles;
    for (const std::string& skin : player.body_skins) {
        tiles.push_back({skin,
                         {},
                         &player,
                         skin,
                         "outfit.model",
                         md3::path_in(player.name, skin),
                         "skin/" + skin,
                         skin == worn.skin,
                         skin});
    }
    ImGui::BeginChild("skins");
    draw_tiles(state, std::move(tiles),
               "This player has no .skin files, so its surfaces wear the materials named in its models.");
    ImGui::EndChild();
}

void draw_heads(State& state, const md3::PlayerEntry& player) {
    command_row(state, {{"outfit.choose_head", "Any MD3…"}, {"head.fit", "Fit…"}});
    const std::string worn = state.request.outfit.head.text();
    const std::string body_skin = state.request.outfit.model.skin;
    std::vector<Tile> tiles{{"own head",
                             {},
                             &player,
                             body_skin,
                             "outfit.head",
                             {},
                             "head/own",
                             worn.empty(),
                             "The head that the skin brings"}};
    const auto add_heads = [&](const md3::PlayerEntry& owner) {
        for (const std::string& skin :
             owner.head_skins.empty() ? std::vector<std::string>{"default"} : owner.head_skins) {
            const std::string name = md3::path_in(owner.name, skin);
            if (!owner.one_piece)
                tiles.push_back({owner.name, skin, &owner, skin, "outfit.head", name, "head/" + name, name == worn,
                                 "headmodel " + name});
        }
    };
    add_heads(player);
    for (const md3::PlayerEntry& head : state.loaded->catalogue.lone_heads) add_heads(head);
    for (const md3::PlayerEntry& other : state.loaded->catalogue.players) {
        if (other.name != player.name) add_heads(other);
    }
    ImGui::BeginChild("heads");
    draw_tiles(state, std::move(tiles), {});
    ImGui::EndChild();
}

void draw_weapons(State& state) {
    command_button(state, "outfit.choose_weapon", "Any MD3…", {}, -1);
    std::vector<std::string> weapons = state.loaded->catalogue.weapons;
    const std::string worn = state.request.outfit.weapon.text();
    if (!worn.empty() && !md3::contains_name(weapons, worn)) weapons.push_back(worn);
    weapons.insert(weapons.begin(), "");
    ImGui::BeginChild("weapons");
    for (std::size_t i = 0; i < weapons.size(); ++i) {
        if (i > 0 && !matches(state, weapons[i])) continue;
        const Id id(i);
        if (row(i == 0 ? "No weapon" : md3::file_name_of(weapons[i]), md3::same_ignoring_case(weapons[i], worn)))
            run(state, "outfit.weapon", weapons[i]);
        name_item(state, "weapon/" + weapons[i]);
    }
    if (state.loaded->catalogue.weapons.size() < 2) {
        placeholder("Add your game's folder to try its weapons.");
        command_button(state, "file.game_folders", nullptr, {}, -1);
    }
    ImGui::EndChild();
}

}  // namespace

void draw_library(State& state) {
    PanelState& panels = state.panels;
    ImGui::SetNextItemWidth(-1);
    text_input("##search", "Search", panels.search);
    name_item(state, "search");
    tabs(state, std::array<std::string, 2>{"Players", "Models"}, panels.top_tab);

    const std::optional<md3::PlayerEntry>& player = state.figure().player;
    const float room = ImGui::GetContentRegionAvail().y;
    // A few players need less than their share, and leave the rest to the skins.
    const float needed = std::ceil(static_cast<float>(state.loaded->catalogue.players.size()) /
                                   std::max(std::floor(room_left() / em(3.8F)), 1.0F)) *
                         em(4.4F);
    const float share = std::round(room * state.settings.players_share);
    const float height = panels.top_tab == "Players" ? std::min(share, needed) : share;
    ImGui::BeginChild(panels.top_tab.c_str(), {0, player ? height : 0});
    (panels.top_tab == "Players" ? draw_players : draw_models)(state);
    ImGui::EndChild();
    if (!player) return;

    if (const float moved = splitter(state, "players", {of(ImGui::GetCursorScreenPos()), {room_left(), em(0.25F)}}, 1);
        moved != 0) {
        state.settings.players_share = std::clamp((height + moved) / room, 0.15F, 0.75F);
    }
    tabs(state, std::array<std::string, 3>{"Skins", "Heads", "Weapons"}, panels.bottom_tab);
    if (panels.bottom_tab == "Skins") draw_skins(state, *player);
    if (panels.bottom_tab == "Heads") draw_heads(state, *player);
    if (panels.bottom_tab == "Weapons") draw_weapons(state);
}

}  // namespace ui
