#pragma once

#include "md3/character/rows.h"

namespace md3 {

/// The change that the keys make to one frame of the row.
motion::PoseChange change_in(const Biped& biped, const MadeRow& row, const motion::RowKeys& keys, int frame);

/// Applies the user's keys and stride to the row's frames, and then swings the loose chains.
std::vector<BodyFrame> keyed_frames(const Biped& biped, const MadeRow& row, const AnimationChoices& choices);

/// Fills in every row's frames, and warns of keys that can have no effect.
void apply_keys(const Biped& biped, std::span<MadeRow> rows, const AnimationChoices& choices,
                std::vector<std::string>& warnings);

}  // namespace md3
