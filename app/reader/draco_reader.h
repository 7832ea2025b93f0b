#pragma once

#include "md3/import/gltf_reader.h"

namespace app {

/// Throws for a damaged stream.
md3::DracoMesh read_draco(std::string_view bytes);

}  // namespace app
