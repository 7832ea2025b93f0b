#include "samples/generator/rivet.h"

#include "samples/generator/player.h"

namespace samples {

namespace {

/// A foot on a rung sinks steadily, then swings clear of the ladder and up to the next.
constexpr const char* climbing = R"(
pose climbing like standing
    pelvis 0 0 0 turn 4 0 0 cloth 0 0
    foot both at 7.5 4.6 -12.5 turn 0 5 0 bend 1 0.45 0.6
clip LEGS_CLIMB 12 18 loops
key 0 climbing steady
    turn 4 0 5 waist 0 0 -4 foot left at 7.5 4.6 -7.5
    foot right at 7.5 -4.6 -17.5
key 0.25 climbing steady
    pelvis 0 0.8 0 foot right at 3.5 -4.6 -12.5 turn 22 -5 0 bend 1 -0.45 0.6
key 0.5 climbing steady
    turn 4 0 -5 waist 0 0 4 foot left at 7.5 4.6 -17.5
    foot right at 7.5 -4.6 -7.5
key 0.75 climbing steady
    pelvis 0 -0.8 0 foot left at 3.5 4.6 -12.5 turn 22 5 0 bend 1 0.45 0.6
)";

}  // namespace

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
                         .extra_torso_tags = {{"tag_back", Bone::chest, {{-8.2F, 0, 7}, turn({-12, 0, 0})}}},
                         .motion = climbing,
                         .keywords = "sex n\nfootsteps mech\n",
                         .icon_extension = "tga",
                     });
}

}  // namespace samples
