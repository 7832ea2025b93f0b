#pragma once

#include "app/reader/obj_text.h"
#include "md3/import/source_model.h"

struct aiScene;

namespace app {

/// Adds the scene's materials and their images. Returns how each one's image is laid on a mesh.
std::vector<UvTransform> add_assimp_materials(md3::SourceModel& source, const aiScene& scene);

}  // namespace app
