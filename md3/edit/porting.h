#pragma once

#include <string_view>

#include "md3/edit/draft.h"

namespace md3 {

/// Suits the images and sounds of a player that the editor has just written into that folder to another game. Icons get
/// the game's format, and so do images that its oldest engine cannot read. A sound that only this game has is taken
/// from the nearest that the player has, and a menu picture from the icon. Where a skin cannot bring a head, each such
/// head goes into the game's folder of heads, as PLAYER_SKIN.
void adapt_to_game(Editor& editor, std::string_view folder, const Game& game);

}  // namespace md3
