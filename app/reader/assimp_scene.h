#pragma once

#include "app/reader/obj_text.h"
#include "md3/import/source_model.h"

struct aiScene;

namespace app {

/// Converts a scene, which stays in the file's own space. `uv_options` are those of an OBJ's materials, by their names.
md3::SourceModel source_of_assimp(const aiScene& scene, const std::map<std::string, UvTransform>& uv_options);

}  // namespace app
