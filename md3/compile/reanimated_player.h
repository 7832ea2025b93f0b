#pragma once

#include "md3/compile/compilation.h"

namespace md3 {

/// Makes a player of one whose skeleton was recovered: a copy of all its files, in which only the rows that the recipe
/// changes are new.
void make_reanimated_player(Compilation& work);

/// Throws if the player would be written over its own source, where the next import would change it once more. `place`
/// is the folder that it goes into, or empty.
void require_apart_from_source(const SourceModel& source, const Recipe& recipe, const fs::path& place);

}  // namespace md3
