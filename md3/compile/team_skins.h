#pragma once

#include "md3/compile/compilation.h"

namespace md3 {

/// Writes the default, red and blue skins of the legs, the torso and the head, or of a head alone, with their images
/// and icons. A face keeps its colours.
void write_team_skins(Compilation& work, std::span<const PlannedModel> parts, std::span<const WrittenModel> written,
                      const PaintedMaterials& materials);

}  // namespace md3
