#pragma once

#include "md3/view/posed_scene.h"

namespace md3 {

/// Gives the scene's figures their light, shells, flags and shadows, and puts the map round them. `map` may be null; if
/// it is another than that of `around`, it has no items.
void add_surroundings(PosedScene& posed, const Surroundings& around, const Map* map, const Display& display,
                      float aspect);

}  // namespace md3
