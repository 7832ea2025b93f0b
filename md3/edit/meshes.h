#pragma once

#include "md3/edit/draft.h"
#include "md3/format/model.h"

namespace md3 {

/// Splits each surface that is too large for the game into several of the same name, which one skin line dresses.
void split_large_surfaces(Model& model, const SurfaceLimits& limits = {});

/// With about that share of its triangles. It keeps some of the model's own vertices, so it is right on every
/// frame, and all of those on a surface's open edges, so that no seam opens.
Model simplified(const Model& model, float share);

/// Writes x_1.md3 with half of the triangles, and x_2.md3 with a quarter.
void generate_detail_levels(Editor& editor, const std::string& path);

}  // namespace md3
