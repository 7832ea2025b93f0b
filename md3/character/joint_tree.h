#pragma once

#include "md3/import/source_pose.h"
#include "md3/motion/humanoid.h"

namespace md3 {

using motion::Bone;

/// A source's node, with what its weights say of it. Its branch is itself and all under it.
struct TreeJoint {
    std::string name;
    std::optional<std::size_t> parent;
    std::vector<std::size_t> children;  ///< Those that move vertices, sorted by falling `branch_area`.
    vec3 place{0};
    float area = 0, branch_area = 0;  ///< The surface area that it and its branch move; 0 for a control.
    Bounds branch;
};

struct JointTree {
    std::vector<TreeJoint> joints;  ///< One for each node.
    Bounds bounds;
    vec3 middle{0};  ///< The middle of the deforming joints, which a held prop does not shift.

    const TreeJoint& operator[](std::size_t node) const { return joints[node]; }
};

/// Maps each bone of the humanoid to a node of the source.
using JointMap = motion::PerBone<std::optional<std::size_t>>;

/// `meshes` are from `mesh_at_rest`. For a file of clips alone, every joint but a control counts alike.
JointTree make_joint_tree(const SourceModel& source, const SourcePose& rest, const mat4& source_to_game,
                          std::span<const SourceMesh> meshes);

/// Whether `top` is that node or one of its ancestors.
bool is_in_branch(const JointTree& tree, std::size_t node, std::size_t top);
std::optional<std::size_t> common_ancestor(const JointTree& tree, std::size_t a, std::size_t b);
/// The nodes from `top` down to a leaf, each time through the child that moves the most surface.
std::vector<std::size_t> main_chain(const JointTree& tree, std::size_t top);

/// Whether both thighs and both upper arms are known.
bool has_limbs(const JointMap& joints);

}  // namespace md3
