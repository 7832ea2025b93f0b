#pragma once

#include "md3/mesh/character.h"
#include "md3/mesh/skinning.h"

namespace md3 {

/// The pose that the meshes were bound in, which is a T or an A even where the nodes were saved in mid-stride.
Pose bind_pose(const Character& character);

}  // namespace md3
