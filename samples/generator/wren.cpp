#include "samples/generator/wren.h"

#include "samples/generator/player.h"

namespace samples {

void add_wren(GameFolder& game) {
    const Palette teal{"", rgb(0x22A096), rgb(0xE0542E), rgb(0xF2CE7E)};
    const Palette red{"red", rgb(0xE8503C), rgb(0xB81C2C), rgb(0xF8C8B0)};
    const Palette blue{"blue", rgb(0x4C98F0), rgb(0x2448B8), rgb(0x94C4F0)};
    const Palette violet{"violet", rgb(0x5A6280), rgb(0x9448D0), rgb(0xE8C070)};
    const Palette moss{"moss", rgb(0xE8C468), rgb(0x3C8C48), rgb(0x6CB4A4)};
    add_player(game, {
                         .home = {"models/wop_players/wren", "scripts/wren.shader"},
                         .lower = wren_lower(),
                         .upper = wren_upper(),
                         .heads =
                             {
                                 {"head.md3", wren_head(), {{"default", teal}, {"red", red}, {"blue", blue}}},
                                 {"head_knight.md3",
                                  knight_head(),
                                  {{"knight", violet}, {"knight_red", red}, {"knight_blue", blue}}},
                                 {"head_fox.md3", fox_head(), {{"fox", moss}, {"fox_red", red}, {"fox_blue", blue}}},
                             },
                         .extra_torso_tags = {},
                         .motion = sword_taunt(),
                         .gesture_sword = sword_in_taunt,
                         .keywords = "sex f\nfootsteps boot\n",
                         .icon_extension = "png",
                         .glow_skins = true,
                     });
}

}  // namespace samples
