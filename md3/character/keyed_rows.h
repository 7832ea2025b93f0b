#pragma once

#include "md3/character/rows.h"

namespace md3 {

/// Applies the recipe's keys to the row's frames, and then swings the loose chains.
std::vector<BodyFrame> keyed_frames(const Biped& biped, const MadeRow& row, const Recipe& recipe);

/// Fills in every row's frames, and warns of keys that can have no effect.
void apply_keys(const Biped& biped, std::span<MadeRow> rows, const Recipe& recipe, Imported& imported);

}  // namespace md3
