#pragma once

#include "md3/files/archive.h"

namespace md3 {

/// Why the game would not find the models in a pk3, or nothing. A zip is only a wrapper, and may hold them anywhere.
std::string misplacement_in(const Archive& archive);

}  // namespace md3
