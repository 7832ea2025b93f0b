#pragma once

#include "md3/compile/compilation.h"

namespace md3 {

/// Sets a scale and a move, unless the source already has a weapon's size and its origin is near enough to be a grip.
void fit_in_hand(Recipe& recipe, const SourceModel& source);

/// The weapon, its flash and its hand; and a barrel, if some node is called so.
void make_weapon(Compilation& work);

}  // namespace md3
