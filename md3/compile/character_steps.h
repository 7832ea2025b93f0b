#pragma once

#include <vector>

#include "md3/character/rows.h"
#include "md3/compile/compilation.h"

// The steps that are common to a player of a rigged character and to one whose skeleton was recovered.

namespace md3 {

/// The character's own clips, and those of the recipe's files.
std::vector<UsableClip> clips_for(const Biped& biped, const Compilation& work);

/// Enters the skeleton, the clips and the rows in the import's report, and the files of clips among what it is drawn
/// from.
void report_on_character(Compilation& work, const Biped& biped, std::span<const UsableClip> clips,
                         std::span<const MadeRow> rows);

}  // namespace md3
