#pragma once

#include "md3/blocks/rig.h"

namespace md3 {

/// The blocks that a rig uses or could use, from one snapshot of the files. Immutable, so threads can share it.
struct BlockLibrary {
    std::map<std::string, std::shared_ptr<const Block>> blocks;  ///< By the name that a piece gives.
    std::map<std::string, std::string> failures;                 ///< Why the others could not be loaded.
    std::vector<std::string> palette;                            ///< Every .block in the content.
    MaterialBinding hide;                                        ///< What bodies wear.
    std::vector<fs::path> files;                                 ///< The loose files that were read.
};

/// Loads every .block under models/blocks, and the rig's own. Throws only if a place cannot be opened.
BlockLibrary load_block_library(const ContentRoots& roots, const Rig& rig, Cache& cache);

/// The player's part that a rig of that kind reshapes; null for a creature, or if the figure lacks it.
const Part* host_part(const Figure& figure, RigKind kind);

}  // namespace md3
