#pragma once

#include "md3/compile/compilation.h"

namespace md3 {

/// What a player is simplified to, unless the recipe says otherwise.
inline constexpr std::size_t usual_player_triangles = 5000;

/// Makes a player of a rigged character. Throws `NoBiped` for anything else.
void make_character_player(Compilation& work);

}  // namespace md3
