#pragma once

#include "md3/blocks/rig_mesh.h"

namespace md3 {

struct Atlas {
    Surface surface;  ///< All that is visible, with its coordinates on the page.
    Image page;
    std::vector<std::string> warnings;  ///< What of a material could not be kept.
};

/// Packs the part of each image that is used onto one page. An image that tiles is laid out as often as it repeats.
Atlas make_atlas(const RigMesh& mesh);

}  // namespace md3
