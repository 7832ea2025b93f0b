#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace md3 {

/// A row that may follow the 25 that every config needs.
struct OptionalRow {
    std::string_view name;
    std::string_view stand_in;  ///< What plays when the row is absent.
    bool reduced = false;       ///< Its first frame is reduced as the legs' are, though it is no LEGS_ row.
};

using Patterns = std::span<const std::string_view>;

/// All that differs between games. Patterns are tried in order, and may hold:
///   {folder} the player's folder, {name} its name, {prefix} what its file names start with, {part} lower or upper,
///   {skin} the skin, {plain} the skin without "_red" or "_blue", {T} the team or "default", {U} the team or the skin.
struct Game {
    std::string_view id;
    std::string_view title;
    Patterns player_folders;  ///< The first is the usual one.
    Patterns base_folders;    ///< What the game's own content folder is called.
    Patterns body_skins;
    Patterns team_body_skins;
    Patterns head_models;
    Patterns skin_head_models;  ///< Tried first, except for the skins default, red and blue.
    Patterns head_skins;
    Patterns icons;
    std::string_view heads_folder;  ///< Of heads that belong to no body; empty if the game has none.
    std::vector<OptionalRow> optional_rows;
    bool menu_keywords = false;
    std::string_view sounds_folder;    ///< Holds a folder for each player; empty where md3lab does not know it.
    bool has_original_engine = false;  ///< Some of its players run an engine older than ioquake3.
};

/// Quake 3 comes first.
std::span<const Game> games();

/// Throws for an unknown one.
const Game& game_named(std::string_view id);

bool is_base_folder_name(std::string_view name);

}  // namespace md3
