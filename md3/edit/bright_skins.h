// Skins that ignore the map's light, so that a player is easy to see.
#pragma once

#include <array>
#include <string>
#include <vector>
#include "md3/edit/draft.h"
#include "md3/player/figure.h"

namespace md3 {

/// Competitive mods let a player force these skins on others. The first is green in any game. The mods tint the second
/// with the entity colour, which the game without a mod leaves black.
inline constexpr std::array<const char*, 2> bright_skin_names{"bright", "pm"};

/// The skin files that the two functions below would write for the figure's game.
std::vector<std::string> bright_skin_files(const Figure& figure);

/// Makes both of those skins of the one that is worn, with their icons, and wears the first.
void write_bright_skins(Editor& editor, const Figure& figure, const Image& icon);

/// Makes World of Padman's glow version of the skin that is worn, and wears it.
void write_glow_skins(Editor& editor, const Figure& figure);

}  // namespace md3
