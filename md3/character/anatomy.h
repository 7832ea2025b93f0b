#pragma once

#include "md3/character/biped.h"

namespace md3 {

/// From its joints and its meshes: picks the spine and the cuts, and fills in `body` and what follows that.
void measure_anatomy(Biped& biped, const Recipe& recipe);

}  // namespace md3
