#pragma once

#include "md3/compile/character_work.h"

namespace md3 {

/// Quickly shows what other choices would do to a body that was rigged by its shape. Its finished meshes are bound
/// anew, and run in one model, which wears the materials of `player`, the figure that was made of the body.
Figure running_preview(const PaintedBody& body, ShapeChoices choices, const Figure& player);

}  // namespace md3
