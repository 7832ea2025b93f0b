#pragma once

#include "md3/player/pose.h"

namespace md3 {

/// A binary glTF of the figure, at rest in that pose. Parts and tags are nodes, and each animation is a clip of morph
/// targets and tag motion. It is Y up and in the game's units: the game's (x, y, z) is its (x, z, -y).
/// Of a scripted material only the main image is kept.
Bytes write_glb(const Figure& figure, const Pose& pose);

}  // namespace md3
