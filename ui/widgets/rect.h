#pragma once

#include "md3/core/geometry.h"

namespace ui {

using md3::vec2;
using md3::vec3;
using md3::vec4;

/// In the window's pixels, from the top left.
struct Rect {
    vec2 corner{0};
    vec2 size{0};

    [[nodiscard]] vec2 end() const { return corner + size; }
    [[nodiscard]] bool contains(vec2 point) const { return point == glm::clamp(point, corner, end()); }
    [[nodiscard]] vec2 at(vec2 share) const { return corner + size * share; }
};

}  // namespace ui
