#pragma once

#include "md3/import/source_images.h"

// Keeping the images of a player few and small.
namespace md3 {

/// A player's mesh in the game's space, and whether it is part of the head.
struct WornMesh {
    Mesh* mesh = nullptr;
    bool is_head = false;
};

/// The most texels in the images of a player's default skin, and in those that each team adds. At four bytes each, all
/// of them come to under 24 MiB.
inline constexpr std::size_t default_skin_texels = 3 << 20;
inline constexpr std::size_t team_skin_texels = 11 << 17;

/// If the meshes wear more than a few images, this puts those side by side on a few pages, each in its own layout.
void merge_images(std::span<const WornMesh> meshes, Paints& paints);

/// Halves images until they are within `default_skin_texels`, starting with those whose texels are smallest on the
/// player. The head's may be smaller than the body's.
void shrink_images(std::span<const WornMesh> meshes, Paints& paints);

/// Returns the image with its longer side halved.
Image with_longer_side_halved(const Image& image);

}  // namespace md3
