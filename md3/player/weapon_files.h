#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "md3/content/content.h"

namespace md3 {

// A weapon is w.md3, and beside it w_hand.md3, w_barrel.md3 and w_flash.md3.

/// `piece` is "hand", "barrel" or "flash".
std::string weapon_piece_path(std::string_view weapon, std::string_view piece);
/// The hand that the game takes for a weapon without one.
std::string spare_hand_path(const Game& game);
/// The main model of the weapon that this MD3 is, or is a piece of.
std::optional<std::string> weapon_of_file(const SearchPath& search, const Game& game, const std::string& path);

}  // namespace md3
