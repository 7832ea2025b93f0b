#pragma once

#include "md3/import/image_search.h"

namespace md3 {

/// Returns the indices of the places for which a file may be guessed: a main image that was not found, and, in a source
/// that names no image at all, a material that has UVs and no colour of its own.
std::vector<std::size_t> images_to_guess(const Character& source, std::span<const ImagePlace> places);

/// Gives each of those the likeliest of the files that no other place has, if one stands out, with a remark that says
/// so. `model` is the name of the source's file, without its extension.
void guess_images(const Character& source, std::string_view model, std::vector<fs::path> files,
                  std::span<ImagePlace> places);

}  // namespace md3
