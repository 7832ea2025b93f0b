#pragma once

#include "md3/mesh/skinning.h"
#include "md3/motion/humanoid.h"

namespace md3 {

using motion::Bone;

/// Where a node lies at rest in the game's space, and how much of the meshes it moves. A node's branch is itself and
/// all its descendants.
struct NodeMeasures {
    std::vector<std::size_t> children;  ///< Only those that move vertices, sorted by falling `branch_area`.
    vec3 place{0};
    float area = 0, branch_area = 0;  ///< The surface area that it and its branch move; 0 for a control.
    Bounds branch;                    ///< The box round the vertices that its branch moves.
};

/// A skeleton, and what the meshes on it say of each node.
struct MeasuredSkeleton {
    Skeleton nodes;
    std::vector<NodeMeasures> measures;
    Bounds bounds;   ///< The box round all vertices.
    vec3 middle{0};  ///< The middle of the deforming joints, which a held prop does not shift.

    const NodeMeasures& operator[](std::size_t node) const { return measures[node]; }
};

/// Maps each bone of the humanoid to a node of the skeleton, if it has one for that bone.
using JointMap = motion::PerBone<std::optional<std::size_t>>;

}  // namespace md3
