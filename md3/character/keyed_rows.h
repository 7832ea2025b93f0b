#pragma once

#include "md3/character/rows.h"

namespace md3 {

/// Applies the user's keys to the row's frames, and then swings the loose chains.
std::vector<BodyFrame> keyed_frames(const Biped& biped, const MadeRow& row, const AnimationChoices& choices);

/// Fills in every row's frames, and warns of keys that can have no effect.
void apply_keys(const Biped& biped, std::span<MadeRow> rows, const AnimationChoices& choices,
                std::vector<std::string>& warnings);

}  // namespace md3
