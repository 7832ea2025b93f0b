#pragma once

#include <span>

#include "md3/format/image.h"
#include "md3/format/model.h"

namespace md3 {

/// The edges of a surface's triangles in texture space, each once. A triangle that lies in another repeat of the
/// image is moved into the first.
std::vector<std::array<vec2, 2>> uv_edges(const Surface& surface);

/// The surfaces' edges drawn over `picture`, which may be blank and transparent for use as a layer.
Image with_uv_layout(Image picture, std::span<const Surface* const> surfaces);

}  // namespace md3
