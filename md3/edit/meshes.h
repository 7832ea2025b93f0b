#pragma once

#include "md3/edit/draft.h"
#include "md3/format/model.h"

namespace md3 {

/// Splits each surface that is too large for the game into several of the same name, which one skin line dresses.
void split_large_surfaces(Model& model, const SurfaceLimits& limits = {});

/// Makes detail level 1 or 2 of a model, with about a half or a quarter of its triangles. It keeps the open edges of
/// each surface, so that no seam opens.
Model coarser_level(Model model, int level);

/// Writes x_1.md3 with half of the triangles, and x_2.md3 with a quarter.
void generate_detail_levels(Editor& editor, const std::string& path);

}  // namespace md3
