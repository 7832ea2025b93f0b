#pragma once

#include "md3/mesh/character.h"

namespace md3 {

/// Writes a character that was built with `start_gltf_character` as a binary glTF. Its images must be PNG or JPEG, and
/// one without bytes is left out. A vertex keeps its four strongest joints.
Bytes write_character_glb(const Character& model);

}  // namespace md3
