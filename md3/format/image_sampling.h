#pragma once

#include "md3/core/geometry.h"
#include "md3/format/image.h"

namespace md3 {

inline glm::ivec2 size_of(const Image& image) {
    return {image.width, image.height};
}

Image resized(const Image& image, const glm::ivec2& size);

/// Returns the levels at that UV, from 0 to 1, with bilinear filtering. The image repeats, unless it is clamped.
vec4 sample_image(const Image& image, const vec2& uv, const std::array<bool, 2>& clamps = {});

/// Gives each texel that is not painted the colour of the nearest one that is, so that filtering draws in nothing else.
void fill_gaps(Image& image, std::vector<bool> is_painted);

}  // namespace md3
