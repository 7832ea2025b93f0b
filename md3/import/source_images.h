#pragma once

#include "md3/content/game.h"
#include "md3/format/image.h"
#include "md3/import/image_search.h"

namespace md3 {

struct FoundImage {
    std::optional<Image> image;  ///< At a size that the game takes.
    std::string warning;         ///< On its size, or on why it cannot be read.
};

FoundImage read_source_image(const MeshImage& wanted, const ImagePlace& place, const Game& game, WatchList& watch);

/// The image with the mask's alpha; or with its brightness as alpha, if the mask is opaque.
Image with_opacity(const Image& image, const Image& mask);

}  // namespace md3
