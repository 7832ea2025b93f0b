#pragma once

#include "md3/content/game.h"

namespace md3 {

/// The game path of a script for that player's bot alone.
std::string bot_path(std::string_view player);

/// The entry with which "addbot NAME" adds an opponent that wears `model`, such as "sarge/red".
/// It fights as one of the game's own bots does.
Bytes bot_entry(std::string_view name, std::string_view model, const Game& game);

}  // namespace md3
