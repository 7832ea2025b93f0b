#include "md3/mesh/skeleton.h"

#include <cassert>

namespace md3 {

mat4 matrix_of(const NodePose& pose) {
    const mat3 turn = glm::mat3_cast(glm::normalize(pose.rotation));
    return {vec4(turn[0] * pose.scale.x, 0), vec4(turn[1] * pose.scale.y, 0), vec4(turn[2] * pose.scale.z, 0),
            vec4(pose.translation, 1)};
}

mat4 matrix_of(const Transform& transform) {
    mat4 matrix(transform.axes);
    matrix[3] = vec4(transform.origin, 1);
    return matrix;
}

NodePose pose_of_matrix(const mat4& matrix) {
    mat3 axes(matrix);
    vec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    if (glm::determinant(axes) < 0) {
        scale.x = -scale.x;
        axes[0] = -axes[0];
    }
    return {vec3(matrix[3]), glm::normalize(glm::quat_cast(unit_axes(axes))), scale};
}

bool is_in_branch(const Skeleton& skeleton, std::size_t node, std::size_t top) {
    return common_ancestor(skeleton, node, top) == top;
}

std::optional<std::size_t> common_ancestor(const Skeleton& skeleton, std::size_t a, std::size_t b) {
    assert(a < skeleton.size() && b < skeleton.size());
    // A parent comes before its children, so the later of the two cannot be the ancestor.
    while (a != b) {
        std::size_t& later = a > b ? a : b;
        if (!skeleton[later].parent) return std::nullopt;
        later = *skeleton[later].parent;
    }
    return a;
}

}  // namespace md3
