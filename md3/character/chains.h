#pragma once

#include "md3/character/biped.h"

namespace md3 {

/// Whether that joint and all under it can be loose: it moves something, and carries no limb or head.
bool can_be_loose(const Biped& biped, std::size_t node);

/// Returns a chain for each of the loose joints that the biped has.
std::vector<Chain> find_chains(const Biped& biped, const std::map<std::string, LooseChoice>& loose);

}  // namespace md3
