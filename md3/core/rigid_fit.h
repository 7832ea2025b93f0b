#pragma once

#include "md3/core/geometry.h"

namespace md3 {

/// The rotation and translation that take each point nearest to its partner, by least squares. The lists must be
/// equally long, and not empty. Points on one line do not say how they roll about it, and then the rotation is the
/// smallest.
/// `weights` says how much each pair counts; without it, all count alike.
Transform rigid_fit(std::span<const vec3> from, std::span<const vec3> to, std::span<const float> weights = {});

}  // namespace md3
