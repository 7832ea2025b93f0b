#include "md3/rigging/bind_pose.h"

#include <algorithm>

namespace md3 {
namespace {

/// Returns the mesh's joints without its own node, which is listed among them only for the vertices that have no
/// weights.
std::vector<SkinJoint> true_joints(const Mesh& mesh) {
    std::vector<SkinJoint> joints = mesh.joints;
    std::erase_if(joints, [&](const SkinJoint& joint) {
        return joint.node == mesh.node || glm::determinant(joint.inverse_bind) == 0;
    });
    return joints;
}

/// Snaps a matrix's axes to the nearest of x, y and z. That takes out the slight rotation with which the top joint may
/// have been saved.
mat4 squared_to_axes(const mat4& matrix) {
    mat4 squared = matrix;
    for (int i = 0; i < 3; ++i) {
        const vec3 axis(matrix[i]);
        squared[i] = vec4(glm::round(unit(axis) * 0.7F) * glm::length(axis), 0);
    }
    return glm::determinant(squared) != 0 ? squared : matrix;
}

}  // namespace

Pose bind_pose(const Character& character) {
    constexpr float unnoticed_degrees = 3;
    Pose pose = pose_skeleton(character.skeleton, {});
    std::vector<std::vector<SkinJoint>> skins;
    std::ranges::transform(character.meshes, std::back_inserter(skins), true_joints);
    std::ranges::stable_sort(skins, std::greater{}, [](const auto& joints) { return joints.size(); });
    if (skins.empty() || skins[0].empty()) return pose;
    const auto mesh_space = [&](const SkinJoint& joint) { return pose.matrices[joint.node] * joint.inverse_bind; };
    const SkinJoint top = std::ranges::min(skins[0], {}, &SkinJoint::node);
    if (std::ranges::all_of(skins[0], [&](const SkinJoint& joint) {
            return degrees_between(mesh_space(joint), mesh_space(top)) < unnoticed_degrees;
        }))
        return pose;

    std::vector<std::optional<mat4>> bound(character.skeleton.size());
    bound[top.node] = squared_to_axes(mesh_space(top)) * glm::inverse(top.inverse_bind);
    for (const std::vector<SkinJoint>& joints : skins) {
        const auto known =
            std::ranges::find_if(joints, [&](const SkinJoint& joint) { return bound[joint.node].has_value(); });
        if (known == joints.end()) continue;
        const mat4 space = *bound[known->node] * known->inverse_bind;
        for (const SkinJoint& joint : joints)
            bound[joint.node] = bound[joint.node].value_or(space * glm::inverse(joint.inverse_bind));
    }
    for (std::size_t i = 0; i < bound.size(); ++i) {
        const Node& node = character.skeleton[i];
        pose.matrices[i] = bound[i].value_or(node.parent ? pose.matrices[*node.parent] * node.matrix : node.matrix);
    }
    return pose;
}

}  // namespace md3
