#pragma once

#include "md3/player/figure.h"

namespace md3 {

/// Gives every surface of every part its material, and the figure its shell.
void bind_materials(Figure& figure, Loader& loader);

}  // namespace md3
