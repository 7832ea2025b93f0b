#pragma once

#include "md3/format/image.h"

namespace md3 {

/// The index of a pixel that is less than half opaque. No colour has it.
constexpr std::uint8_t clear_index = 255;

struct Paletted {
    std::vector<Pixel> palette;
    std::vector<std::uint8_t> indices;
};

/// Chooses up to 255 colours. giflib's own quantiser keeps five bits a channel, which puts bands in smooth shading.
Paletted paletted(const Image& image);

}  // namespace md3
