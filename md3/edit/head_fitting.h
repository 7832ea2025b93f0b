#pragma once

#include <optional>
#include "md3/player/figure.h"

namespace md3 {

/// Returns what brings the figure's head to the place and the size of the head that `usual` wears on the same body, and
/// then lowers it until the neck is closed. A head of about the right size keeps its own, and a neck that is closed
/// stays so.
Reshape suggest_head_fit(const Figure& figure, const Figure& usual);

/// Returns what has been done to a model in all. There is no answer if the two have different meshes.
std::optional<Reshape> reshape_between(const Model& before, const Model& after);

}  // namespace md3
