// Which way a surface's triangles face, and whether its normals agree.
#pragma once

#include "md3/format/model.h"

#include <optional>
#include <span>

namespace md3 {

struct Facing {
    float area = 0;
    float outwardness = 0;  ///< 1 if all triangles face away from its middle, and -1 if all face toward it.
    mat3 correlation{0};  ///< The correlation between the triangles' own normals, in the rows, and the stored normals.
};

/// Averaged over a few of those frames.
Facing facing_of(const Surface& surface, std::span<const int> frames);

/// 1 if the stored normals, turned so, are the triangles' own; -1 if they are the reverse.
float agreement(const Facing& facing, const mat3& turn = mat3(1));
/// The swap and reversal of axes, such as exporters make by mistake, that sets the normals right. None if they are
/// right, or if no such turn helps.
std::optional<mat3> normals_correction(const Facing& facing);

/// Whether the normals are the same in all of those frames, although the triangles turn away from them.
bool has_frozen_normals(const Surface& surface, std::span<const int> frames);

/// Out of its visible side, and as long as twice its area.
inline vec3 area_normal(const vec3& a, const vec3& b, const vec3& c) {
    return glm::cross(c - a, b - a);
}

}  // namespace md3
