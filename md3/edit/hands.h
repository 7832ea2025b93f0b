#pragma once

#include "md3/edit/draft.h"
#include "md3/player/figure.h"

namespace md3 {

// The figure must have a weapon. Another weapon's hand, which the game lends to it, is never changed.

/// Writes its own hand, with a recoil, a drop and a raise, about the place where the weapon is seen now.
void write_new_hand(Editor& editor, const Figure& figure);
/// Moves the hand in all frames. The offset is along the view's axes. A weapon without a hand is first given one.
void move_hand(Editor& editor, const Figure& figure, const vec3& offset, const Angles& turn);

}  // namespace md3
