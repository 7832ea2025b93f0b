#include "md3/content/games/profiles.h"

namespace md3 {

Game wop_profile() {
    static constexpr auto player_folders = patterns("models/wop_players");
    static constexpr auto base_folders = patterns("wop");
    static constexpr auto team_body_skins =
        patterns("{folder}/{prefix}{part}_{plain}_{T}.skin", "{folder}/{prefix}{part}_{U}.skin");
    static constexpr auto head_models = patterns("{folder}/{prefix}head.md3");
    static constexpr auto skin_head_models =
        patterns("{folder}/{prefix}head_{skin}.md3", "{folder}/{prefix}head_{plain}.md3");
    static constexpr auto head_skins =
        patterns("{folder}/{prefix}head_{skin}_{T}.skin", "{folder}/{prefix}head_{U}.skin");
    static constexpr auto icons = patterns("{folder}/{prefix}icon_{skin}_{T}.png", "{folder}/{prefix}icon_{U}.png",
                                           "{folder}/{prefix}icon_{skin}_{T}.tga", "{folder}/{prefix}icon_{U}.tga");
    const Game quake3 = quake3_profile();
    std::vector<OptionalRow> rows{{"TORSO_SPRAYATTACK", "TORSO_ATTACK", true},
                                  {"TORSO_SPRAYSTAND", "TORSO_STAND", true},
                                  {"LEGS_FLYING", "LEGS_IDLE"},
                                  {"LEGS_HEAVYLAND", "LEGS_JUMP"}};
    rows.insert(rows.end(), quake3.optional_rows.begin(), quake3.optional_rows.end());
    return {.id = "wop",
            .title = "World of Padman",
            .player_folders = player_folders,
            .base_folders = base_folders,
            .body_skins = quake3.body_skins,
            .team_body_skins = team_body_skins,
            .head_models = head_models,
            .skin_head_models = skin_head_models,
            .head_skins = head_skins,
            .icons = icons,
            .optional_rows = rows,
            .menu_keywords = true};
}

}  // namespace md3
