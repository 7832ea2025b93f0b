#pragma once

#include "md3/format/model.h"
#include "md3/import/source_model.h"

namespace md3 {

/// Makes a source of a model that has frames and no hierarchy of joints: an MDR, an MD2 or an MDL. It gets the skeleton
/// that is found in them, and a clip for each run of frames. Morph targets hold what the skeleton misses, so that the
/// clips replay the frames. `fps` is the rate of the game that it is from.
SourceModel source_of_frames(Model model, float fps);

}  // namespace md3
