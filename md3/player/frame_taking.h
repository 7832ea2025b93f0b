#pragma once

#include <span>

#include "md3/format/model.h"
#include "md3/scene/scene.h"

namespace md3 {

/// Makes the model's frames those that are listed, which it must have. A frame that is no blend stays exactly as it
/// was.
void take_frames(Model& model, std::span<const FrameBlend> wanted);

}  // namespace md3
