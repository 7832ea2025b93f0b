#pragma once

#include "md3/scene/scene.h"

namespace md3 {

/// Lightens the background toward the middle of the view, as a lamp does in a studio, so that dark models stand out.
void add_backdrop(Scene& scene);

}  // namespace md3
