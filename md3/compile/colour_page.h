#pragma once

#include "md3/format/image.h"
#include "md3/import/source_model.h"

namespace md3 {

/// A mesh without an image, and the linear colour that multiplies its vertices' own.
struct ColouredMesh {
    Mesh* mesh = nullptr;
    vec4 colour{1};
};

/// Paints an image with a square for each colour, where a triangle has the colour of its first corner. The meshes get
/// UVs on that image in place of their vertex colours.
Image make_colour_page(std::span<const ColouredMesh> meshes);

}  // namespace md3
