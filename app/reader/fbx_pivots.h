#pragma once

#include "md3/import/source_model.h"

namespace app {

/// Assimp gives an FBX node's pivots, offsets and rotations a chain of nodes above it, named such as
/// "Door_$AssimpFbx$_Rotation". This folds each chain, with its tracks, into the node that the author made.
void fold_pivot_nodes(md3::SourceModel& source);

}  // namespace app
