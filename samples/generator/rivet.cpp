#include "samples/generator/rivet.h"

#include "samples/generator/player.h"

namespace samples {

void add_rivet(GameFolder& game) {
    const std::vector<Skin> skins{
        {"default", {"", rgb(0xF4EDDC), rgb(0xFF8324), rgb(0x2B8C9C)}},
        {"red", {"red", rgb(0xE23A32), rgb(0xF8EEDA), rgb(0xF0B878)}},
        {"blue", {"blue", rgb(0x3478E4), rgb(0xF0F2F4), rgb(0xA4D4EC)}},
    };
    add_player(game, {
                         .home = {"models/players/rivet", "scripts/rivet.shader"},
                         .lower = rivet_lower(),
                         .upper = rivet_upper(),
                         .heads = {{"head.md3", rivet_head(), skins}},
                         .extra_torso_tags = {{"tag_flag", Bone::chest, {{-8.2F, 0, 7}, turn({-12, 0, 0})}}},
                         .gesture = cheer_gesture(),
                         .extra_legs_clips = {climb_clip()},
                         .keywords = "sex n\nfootsteps mech\n",
                         .icon_extension = "tga",
                     });
}

}  // namespace samples
