#pragma once

#include <tiny_gltf.h>
#include "md3/import/source_model.h"

namespace md3 {

/// Converts the glTF's default scene. It trusts nothing in `gltf`.
SourceModel source_of_gltf(const tinygltf::Model& gltf);

}  // namespace md3
