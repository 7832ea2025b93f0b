#pragma once

#include <glm/gtc/quaternion.hpp>
#include <optional>
#include <string>
#include <vector>

#include "md3/core/geometry.h"

namespace md3 {

/// A node's transform relative to its parent, in the form that clips animate.
struct NodePose {
    vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    vec3 scale{1};
};

/// One element of a skeleton. It is a joint if a mesh is skinned to it; it may also carry a mesh, or only group others.
struct Node {
    std::string name;
    std::optional<std::size_t> parent;
    mat4 matrix{1};              ///< The rest transform relative to the parent. Unlike `rest`, it may be skewed.
    NodePose rest;               ///< The same transform, which a clip keeps where it has no track.
    std::vector<float> weights;  ///< The rest weights of the morph targets of the meshes that it carries.
    std::string role;            ///< The body part that its author says it is, such as a VRM's "leftUpperLeg".
};

/// A hierarchy of nodes, in which a parent comes before its children. Meshes and clips name a node by its index.
using Skeleton = std::vector<Node>;

mat4 matrix_of(const NodePose& pose);
mat4 matrix_of(const Transform& transform);

/// Decomposes a matrix. Any skew is lost, and a mirroring becomes a negative scale along x.
NodePose pose_of_matrix(const mat4& matrix);

/// Whether `top` is that node or one of its ancestors.
bool is_in_branch(const Skeleton& skeleton, std::size_t node, std::size_t top);

/// Returns the nearest node whose branch holds both nodes, or nothing if they have different roots.
std::optional<std::size_t> common_ancestor(const Skeleton& skeleton, std::size_t a, std::size_t b);

}  // namespace md3
