#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "md3/format/animation_config.h"
#include "md3/format/model.h"

// All that differs between games. docs/formats.md describes the file that each is read from.
namespace md3 {

/// In pixels, as the games' own icons are.
inline constexpr int icon_side = 64;

/// How hard a movement key pushes, running and walking. The speed of each gait is in proportion.
inline constexpr int full_push = 127;
inline constexpr int walking_push = 64;

/// A row that may follow the 25 that every config needs.
struct OptionalRow {
    std::string name;
    std::string stand_in;  ///< What plays when the row is absent.
    bool reduced = false;  ///< Its first frame is reduced as the legs' are, though it is no LEGS_ row.
};

enum class Capability {
    skin_heads,       ///< A skin brings its own head model, and there is no wearing one head with any skin.
    glow_skins,       ///< Each skin has a variant that the entity colour tints.
    original_engine,  ///< Some of its players run an engine older than ioquake3.
    skin_sounds,      ///< A skin may have a voice of its own.
    heavy_landing,    ///< A far fall plays LEGS_HEAVYLAND.
    own_materials,    ///< It dresses models by its own means, so a model need name no material.
    untagged_flag,    ///< It draws a carried flag only on a torso that has no tag_flag.
};

/// What shows, in a folder outside any game, that it is meant for this one.
struct Sign {
    enum class Kind { file, material, keyword };
    Kind kind = Kind::file;
    std::string text;
};

struct Installation {
    std::string title;
    std::string
        folder;  ///< One that is not a whole path starts in the home folder, or with a field such as "{steam}/".
};

/// How one installation of a game is started. Its places are written as an `Installation`'s folder is.
struct Launcher {
    std::string title, map;
    std::string user_folder;  ///< Where the game keeps its user's settings and downloads.
    std::vector<std::string> programs;
};

/// Game paths with fields, tried in order: see `fill_in`.
using Patterns = std::vector<std::string>;

struct Game {
    std::string id;
    std::string title;
    std::string file;          ///< The whole path of a user's profile; empty for a built-in one.
    std::uint64_t digest = 0;  ///< The digest of the profile's text.
    std::set<Capability> capabilities;
    std::vector<Sign> signs;

    std::vector<std::string> base_folders;    ///< What the game's own content folder is called.
    std::vector<std::string> player_folders;  ///< The first is the usual one.
    std::string heads_folder;                 ///< Of heads that belong to no body; empty if the game has none.
    std::string weapons_folder;
    std::map<std::string, std::string> weapon_models;  ///< By name, for those that do not follow the usual pattern.
    std::vector<std::pair<std::string, std::string>>
        weapon_titles;                        ///< Names with their titles, in the order of the game.
    std::vector<std::string> barrel_weapons;  ///< The only ones for which it loads a barrel.
    std::vector<Installation> installations;
    std::vector<Launcher> launchers;  ///< Only those of the built-in games are ever used.

    Patterns body_skins;
    Patterns team_body_skins;
    Patterns head_models;
    Patterns skin_head_models;  ///< Tried first, except for the skins default, red and blue.
    Patterns head_skins;
    Patterns team_head_skins;  ///< Empty if they are the same as outside a team game; and so for the icons.
    Patterns icons;
    Patterns team_icons;
    Patterns menu_pictures;  ///< Images, without their extensions.
    std::vector<std::string> image_order;
    std::vector<std::string> model_order{"md3"};
    std::size_t animation_images = 8;

    std::vector<KeywordForm> keywords;
    std::vector<std::string> footsteps;
    std::vector<OptionalRow> optional_rows;
    /// The rows that later versions of the game read after the optional ones. Their frames are numbered as in the legs'
    /// model.
    std::vector<std::string> newer_rows;

    SurfaceLimits surface_limits;
    std::size_t config_bytes = 0;
    float run_speed = 0;

    std::string sounds_folder;  ///< Holds a folder for each player; empty where md3lab does not know it.
    std::vector<std::string> sounds;
    /// The file under botfiles/ of one of its own bots, which a new bot can use too. If it is empty, no bot is written.
    std::string bot_personality;
    std::string default_player;  ///< Whose sounds play where a player has none.

    [[nodiscard]] bool has(Capability capability) const { return capabilities.contains(capability); }
    [[nodiscard]] bool knows_keyword(std::string_view word) const;
};

struct PatternFields {
    std::string_view folder;  ///< The player's.
    std::string_view name;
    std::string_view prefix;  ///< What the player's file names start with.
    std::string_view part;
    std::string_view skin;
    std::string_view team;  ///< Empty outside team games.
};

/// Throws for a field that it does not know.
std::string fill_in(std::string_view pattern, const PatternFields& fields);

using Games = std::vector<std::shared_ptr<const Game>>;

/// Quake 3 comes first.
const Games& built_in_games();

/// By its id or its file. Throws for an unknown one.
const std::shared_ptr<const Game>& game_named(const Games& games, std::string_view name);

bool is_base_folder_name(const Games& games, std::string_view name);

}  // namespace md3
