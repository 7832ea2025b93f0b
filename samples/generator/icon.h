#pragma once

#include <vector>

#include "samples/generator/texture.h"

namespace samples {

/// A 64 x 64 portrait. There is one texture for each mesh.
md3::Image draw_icon(const std::vector<Mesh>& head, const std::vector<Texture>& textures, const vec3& backdrop);

}  // namespace samples
