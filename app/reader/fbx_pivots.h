#pragma once

#include "md3/import/source_model.h"

namespace app {

/// Assimp gives an FBX node's pivots, offsets and rotations a chain of nodes above it, named such as
/// "Door_$AssimpFbx$_Rotation". This folds each chain, with its tracks, into the node that the author made.
void fold_pivot_nodes(md3::SourceModel& source);

/// Assimp 5.3 and 5.4 end each inverse bind matrix with the local matrix of the mesh's parent, where the mesh's own
/// world matrix belongs. With those versions, this puts that right. Call it before the pivot nodes are folded.
void correct_bind_matrices(md3::SourceModel& source);

}  // namespace app
