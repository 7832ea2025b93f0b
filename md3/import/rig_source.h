#pragma once

#include "md3/files/watch_list.h"
#include "md3/import/source_model.h"

namespace md3 {

/// Makes a source of a creature from Build: one mesh on one image, with a morph target for each frame of its clips.
/// Blocks are looked for in the rig's content, then in `bases`, and last among the samples.
SourceModel load_rig_source(const fs::path& path, std::vector<fs::path> bases, WatchList& watch);

}  // namespace md3
