#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "md3/core/geometry.h"

namespace md3 {

/// Triangles that cover a polygon, which may be concave, as indices of its corners and with its winding.
std::vector<std::array<std::uint32_t, 3>> triangulate(std::span<const vec3> corners);

}  // namespace md3
