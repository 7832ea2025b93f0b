#pragma once

#include "md3/compile/character_work.h"

namespace md3 {

/// Looks at an imported player as its owner would, and returns a warning for each way in which it has come out wrong:
/// it is not upright, not whole, not one body, or not like its source.
std::vector<std::string> faults_of_player(const PaintedBody& body, std::span<const MadeRow> rows);

}  // namespace md3
