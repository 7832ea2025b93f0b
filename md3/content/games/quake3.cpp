#include "md3/content/games/profiles.h"

namespace md3 {

Game quake3_profile() {
    static constexpr auto player_folders = patterns("models/players", "models/players/characters");
    static constexpr auto base_folders = patterns("baseq3", "baseoa", "demoq3");
    static constexpr auto body_skins =
        patterns("{folder}/{prefix}{part}_{skin}_{T}.skin", "{folder}/{prefix}{part}_{U}.skin");
    static constexpr auto head_models = patterns("{folder}/{prefix}head.md3", "models/players/heads/{name}/{name}.md3");
    static constexpr auto head_skins =
        patterns("{folder}/{skin}/head_{T}.skin", "{folder}/{prefix}head_{U}.skin",
                 "models/players/heads/{name}/{skin}/head_{T}.skin", "models/players/heads/{name}/head_{U}.skin");
    static constexpr auto icons =
        patterns("{folder}/{skin}/icon_{T}.tga", "{folder}/{prefix}icon_{U}.tga",
                 "models/players/heads/{name}/{skin}/icon_{T}.tga", "models/players/heads/{name}/icon_{U}.tga");
    static constexpr std::array<OptionalRow, 6> team_orders{{{"TORSO_GETFLAG", "TORSO_GESTURE"},
                                                             {"TORSO_GUARDBASE", "TORSO_GESTURE"},
                                                             {"TORSO_PATROL", "TORSO_GESTURE"},
                                                             {"TORSO_FOLLOWME", "TORSO_GESTURE"},
                                                             {"TORSO_AFFIRMATIVE", "TORSO_GESTURE"},
                                                             {"TORSO_NEGATIVE", "TORSO_GESTURE"}}};
    return {.id = "quake3",
            .title = "Quake 3 and OpenArena",
            .player_folders = player_folders,
            .base_folders = base_folders,
            .body_skins = body_skins,
            .team_body_skins = body_skins,
            .head_models = head_models,
            .head_skins = head_skins,
            .icons = icons,
            .heads_folder = "models/players/heads",
            .optional_rows = {team_orders.begin(), team_orders.end()},
            .sounds_folder = "sound/player",
            .has_original_engine = true};
}

}  // namespace md3
