#pragma once

#include "md3/files/output.h"
#include "md3/player/pose.h"

namespace md3 {

/// An OBJ of the figure in that pose, with its .mtl and images beside it: all of them or none. It is in metres, with y
/// up, and faces +z.
void write_obj(const Figure& figure, const FigurePose& pose, const fs::path& path, std::span<const fs::path> drawn_from,
               Overwrite overwrite);

}  // namespace md3
