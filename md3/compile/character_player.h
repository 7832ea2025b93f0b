#pragma once

#include "md3/compile/compilation.h"

namespace md3 {

/// Makes a player of a rigged character, or of a bare mesh that has the shape of one. Throws `NoBiped` for anything
/// else.
void make_character_player(Compilation& work);

}  // namespace md3
