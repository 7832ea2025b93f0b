#pragma once

#include "md3/blocks/rig_edits.h"
#include "md3/compile/bake.h"
#include "tests/support/support.h"

namespace md3::test {

/// A rig from its text, assembled from the samples' blocks and `more` content.
struct Built {
    explicit Built(const std::string& text, const fs::path& more = {});

    RigFile file;
    std::shared_ptr<const LoadedScene> loaded;
    BlockLibrary library;
    std::shared_ptr<const Block> host;
    Assembly assembly;
};

std::string sample_rig(const std::string& name);

}  // namespace md3::test
