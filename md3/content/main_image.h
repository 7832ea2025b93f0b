#pragma once

#include "md3/content/materials.h"

namespace md3 {

// A material as other programs can take it.

/// Returns the image of the first stage that is mapped by the model's own UVs, or null.
std::shared_ptr<const Texture> main_image(const Material& material);

/// Its own file if that is a PNG or JPEG, and otherwise a new PNG.
Bytes portable_image(const Texture& texture, const MaterialRecord* record);
bool is_png(std::string_view bytes);

}  // namespace md3
