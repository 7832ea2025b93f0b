#pragma once

#include "md3/content/game.h"
#include "md3/format/image.h"
#include "md3/import/image_search.h"

namespace md3 {

struct FoundImage {
    std::optional<Image> image;  ///< It has a size that the game takes.
    std::string warning;         ///< It says that the image was shrunk, or why it cannot be read.
};

FoundImage read_source_image(const MeshImage& wanted, const ImagePlace& place, const Game& game, WatchList& watch);

/// Returns the image with the mask's alpha, or with the mask's brightness as alpha if the mask is opaque.
Image with_opacity(const Image& image, const Image& mask);

}  // namespace md3
