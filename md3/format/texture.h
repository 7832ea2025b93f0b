#pragma once

#include <vector>

#include "md3/format/image.h"

namespace md3 {

/// An image made ready for drawing, as the game does it.
struct Texture {
    std::vector<Image> levels;  ///< Sides rounded down to powers of two, then halved down to 1 x 1.
    int file_width = 0, file_height = 0;
    int width = 0, height = 0;  ///< Of the first level.
    ImageQuirks quirks;
    bool is_one_colour = false;

    [[nodiscard]] bool is_shrunk() const { return width != file_width || height != file_height; }
};

Texture make_texture(DecodedImage decoded);

/// All but the levels.
Texture describe_texture(const DecodedImage& decoded);

}  // namespace md3
