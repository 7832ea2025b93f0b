#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "md3/core/geometry.h"

namespace md3 {

/// A rectangle of texels on an image.
struct PageCell {
    glm::ivec2 corner{0}, size{0};
};

/// The texels that stay free on each side of a cell, so that its neighbours do not bleed in.
inline constexpr int cell_margin = 2;

/// Returns the size of each cell at some scale. The sizes must not shrink as the scale grows.
using CellSizes = std::function<std::vector<vec2>(float scale)>;

struct PackedPage {
    float scale = 0;
    std::vector<PageCell> cells;
};

/// Packs the cells on a page at about the largest scale at which they fit, up to `most_scale`. Returns nothing if there
/// are too many, however small they are.
std::optional<PackedPage> pack_page(const glm::ivec2& page, const CellSizes& sizes, float most_scale);

}  // namespace md3
