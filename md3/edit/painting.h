#pragma once

#include "md3/edit/draft.h"
#include "md3/player/figure.h"

namespace md3 {

/// An image outside the game folder, whose copy inside is kept in step with it.
struct PaintedImage {
    fs::path source;
    Stamp stamp;          ///< The stamp of the file as it was last looked at.
    std::string problem;  ///< Why that version was not taken.
};

/// What the copy should hold now, if the source has been saved again and is a whole image. While the copy is gone, as
/// after an undo, the source is not looked at.
std::optional<Bytes> repainted(PaintedImage& image, std::string_view copy, const Editor& files);

/// Copies an image beside the figure's model, and puts the copy on every surface that wears the image, through all of
/// its materials. `version` ends the copy's name. Returns its game path.
std::string copy_image_to_paint(Editor& editor, const Figure& figure, const Part& part, const ImageUse& image,
                                std::string_view version);

}  // namespace md3
