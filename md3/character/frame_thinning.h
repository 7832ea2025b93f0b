#pragma once

#include "md3/character/rows.h"

namespace md3 {

/// Gives each row the largest stride at which the game's blending of the written frames still reproduces the others.
/// A row keeps all its frames if the user has keyed it or set its rate, or if the game's timing depends on them.
void thin_frames(const Biped& biped, std::span<MadeRow> rows, const AnimationChoices& choices);

}  // namespace md3
