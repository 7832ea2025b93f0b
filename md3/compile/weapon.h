#pragma once

#include "md3/compile/compilation.h"

namespace md3 {

/// If a weapon's recipe has no scale, this sets one and an offset, so that the weapon lies in a hand. It keeps a
/// source's own size and origin where those already suit. It leaves any other recipe alone.
void fit_in_hand(Recipe& recipe, const SourceModel& source);

/// Makes the weapon, its flash and its hand; and a barrel, if the game loads one for a weapon of that name.
void make_weapon(Compilation& work);

}  // namespace md3
