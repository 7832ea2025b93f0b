#pragma once

#include "md3/format/image.h"
#include "md3/import/source_model.h"

namespace md3 {

/// A mesh without an image, and the linear colour that multiplies its vertices' own.
struct ColouredMesh {
    Mesh* mesh = nullptr;
    vec4 colour{1};
};

/// Gives each colour a square on one page, and each triangle with several colours one of its own. The meshes get
/// coordinates on it in place of their colours.
Image make_colour_page(std::span<const ColouredMesh> meshes);

/// From linear to sRGB.
Pixel pixel_of(const vec4& colour);

}  // namespace md3
