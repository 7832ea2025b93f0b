#pragma once

#include "md3/compile/compilation.h"

namespace md3 {

/// Makes a player of a rigged character. Throws `NoBiped` for anything else.
void make_character_player(Compilation& work);

}  // namespace md3
