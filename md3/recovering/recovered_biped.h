#pragma once

#include <vector>

#include "md3/character/rows.h"
#include "md3/recovering/recovered_player.h"
#include "md3/rigging/biped_finding.h"

namespace md3 {

/// Measures a recovered player as it stands, at its own size and place. Of the hints, only the joints count. Throws if
/// one of those lies in the wrong part.
Biped recovered_biped(const Character& character, const RecoveredPlayer& player, const BipedHints& hints);

/// Returns each row of the player's own table as its skeleton plays it. A corpse is the last frame of its death.
std::vector<MadeRow> original_rows(const Character& character, const RecoveredPlayer& player, const Biped& biped);

}  // namespace md3
