#pragma once

#include "md3/check/finding.h"
#include "md3/player/figure.h"

namespace md3 {

/// Checks the outfit's player as a whole, with every skin and head, and whatever else the outfit wears; or its single
/// model. The loader should have no last good versions, and need not have pixels. Errors come first.
std::vector<Finding> check(Loader& loader, const Catalogue& catalogue, const Outfit& outfit);

struct CheckedModel {
    std::vector<Finding> findings;
    std::optional<std::size_t> memory_bytes;  ///< What a player takes of the game's memory.
};

/// The same, with what was measured on the way.
CheckedModel check_and_measure(Loader& loader, const Catalogue& catalogue, const Outfit& outfit);

/// What concerns the opened content and no one player: unreadable archives, stray icons and discarded scripts.
std::vector<Finding> check_content(Loader& loader);

/// Ranks findings, and keeps one of each that was found more than once.
void put_in_order(std::vector<Finding>& findings);

}  // namespace md3
