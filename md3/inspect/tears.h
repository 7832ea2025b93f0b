#pragma once

#include "md3/format/model.h"

namespace md3 {

/// Frames in which a surface is suddenly torn, as when its vertices were written in another order or one flew off.
std::vector<int> torn_frames(const Surface& surface);

}  // namespace md3
