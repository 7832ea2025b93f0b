#include "md3/content/game.h"

#include <algorithm>
#include <array>

#include "md3/core/text.h"

namespace md3 {
namespace {

template <typename... Texts>
constexpr auto patterns(Texts... texts) {
    return std::array<std::string_view, sizeof...(Texts)>{texts...};
}

constexpr auto body_skins = patterns("{folder}/{prefix}{part}_{skin}_{T}.skin", "{folder}/{prefix}{part}_{U}.skin");

namespace quake3 {
constexpr auto player_folders = patterns("models/players", "models/players/characters");
constexpr auto base_folders = patterns("baseq3", "baseoa", "demoq3");
constexpr auto head_models = patterns("{folder}/{prefix}head.md3", "models/players/heads/{name}/{name}.md3");
constexpr auto head_skins =
    patterns("{folder}/{skin}/head_{T}.skin", "{folder}/{prefix}head_{U}.skin",
             "models/players/heads/{name}/{skin}/head_{T}.skin", "models/players/heads/{name}/head_{U}.skin");
constexpr auto icons =
    patterns("{folder}/{skin}/icon_{T}.tga", "{folder}/{prefix}icon_{U}.tga",
             "models/players/heads/{name}/{skin}/icon_{T}.tga", "models/players/heads/{name}/icon_{U}.tga");
}  // namespace quake3

namespace wop {
constexpr auto player_folders = patterns("models/wop_players");
constexpr auto base_folders = patterns("wop");
constexpr auto team_body_skins =
    patterns("{folder}/{prefix}{part}_{plain}_{T}.skin", "{folder}/{prefix}{part}_{U}.skin");
constexpr auto head_models = patterns("{folder}/{prefix}head.md3");
constexpr auto skin_head_models = patterns("{folder}/{prefix}head_{skin}.md3", "{folder}/{prefix}head_{plain}.md3");
constexpr auto head_skins = patterns("{folder}/{prefix}head_{skin}_{T}.skin", "{folder}/{prefix}head_{U}.skin");
constexpr auto icons = patterns("{folder}/{prefix}icon_{skin}_{T}.png", "{folder}/{prefix}icon_{U}.png",
                                "{folder}/{prefix}icon_{skin}_{T}.tga", "{folder}/{prefix}icon_{U}.tga");
}  // namespace wop

/// Quake 3 has the last six.
constexpr std::array<OptionalRow, 10> optional_rows{{{"TORSO_SPRAYATTACK", "TORSO_ATTACK", true},
                                                     {"TORSO_SPRAYSTAND", "TORSO_STAND", true},
                                                     {"LEGS_FLYING", "LEGS_IDLE"},
                                                     {"LEGS_HEAVYLAND", "LEGS_JUMP"},
                                                     {"TORSO_GETFLAG", "TORSO_GESTURE"},
                                                     {"TORSO_GUARDBASE", "TORSO_GESTURE"},
                                                     {"TORSO_PATROL", "TORSO_GESTURE"},
                                                     {"TORSO_FOLLOWME", "TORSO_GESTURE"},
                                                     {"TORSO_AFFIRMATIVE", "TORSO_GESTURE"},
                                                     {"TORSO_NEGATIVE", "TORSO_GESTURE"}}};

constexpr std::array<Game, 2> profiles{{{.id = "quake3",
                                         .title = "Quake 3 and OpenArena",
                                         .player_folders = quake3::player_folders,
                                         .base_folders = quake3::base_folders,
                                         .body_skins = body_skins,
                                         .team_body_skins = body_skins,
                                         .head_models = quake3::head_models,
                                         .head_skins = quake3::head_skins,
                                         .icons = quake3::icons,
                                         .heads_folder = "models/players/heads",
                                         .optional_rows = std::span(optional_rows).last(6),
                                         .sounds_folder = "sound/player",
                                         .has_original_engine = true},
                                        {.id = "wop",
                                         .title = "World of Padman",
                                         .player_folders = wop::player_folders,
                                         .base_folders = wop::base_folders,
                                         .body_skins = body_skins,
                                         .team_body_skins = wop::team_body_skins,
                                         .head_models = wop::head_models,
                                         .skin_head_models = wop::skin_head_models,
                                         .head_skins = wop::head_skins,
                                         .icons = wop::icons,
                                         .optional_rows = optional_rows,
                                         .menu_keywords = true}}};

}  // namespace

std::span<const Game> games() {
    return profiles;
}

const Game& game_named(std::string_view id) {
    std::vector<std::string> ids;
    for (const Game& game : games()) {
        if (same_ignoring_case(game.id, id)) return game;
        ids.emplace_back(game.id);
    }
    fail_unknown("game", id, ids);
}

bool is_base_folder_name(std::string_view name) {
    return std::ranges::any_of(
        games(), [&](const Game& game) { return std::ranges::count(game.base_folders, lower(name)) > 0; });
}

}  // namespace md3
