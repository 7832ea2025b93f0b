#pragma once

#include "md3/compile/compilation.h"

namespace md3 {

/// Gives a weapon's recipe without a scale a scale and a move, unless the source already has a weapon's size and its
/// origin is near enough to be a grip. It leaves any other recipe alone.
void fit_in_hand(Recipe& recipe, const SourceModel& source);

/// The weapon, its flash and its hand; and a barrel, if the game loads one for a weapon of that name.
void make_weapon(Compilation& work);

}  // namespace md3
