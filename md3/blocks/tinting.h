#pragma once

#include "md3/player/figure.h"

namespace md3 {

/// What the surfaces of a piece wear, in the colour that the user gave it.
struct PieceLook {
    std::vector<MaterialBinding> own;  ///< The block's.
    std::optional<vec3> colour;
    std::vector<MaterialBinding> worn;
};

/// Gives the images that colour on average, and keeps their light and dark. If one of `earlier` is of the same
/// materials and colour, that is returned.
PieceLook look_of_piece(const std::vector<MaterialBinding>& own, const std::optional<vec3>& colour,
                        std::span<const PieceLook> earlier);

}  // namespace md3
