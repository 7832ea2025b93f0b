#include "md3/character/rest_pose.h"

namespace md3 {
namespace {

/// A mesh's own node stands among its joints for the vertices that have no weights.
std::vector<SourceJoint> true_joints(const SourceMesh& mesh) {
    std::vector<SourceJoint> joints = mesh.joints;
    std::erase_if(joints, [&](const SourceJoint& joint) {
        return joint.node == mesh.node || glm::determinant(joint.inverse_bind) == 0;
    });
    return joints;
}

/// Without the slight turn that its top joint may have been saved with.
mat4 squared_to_axes(const mat4& matrix) {
    mat4 squared = matrix;
    for (int i = 0; i < 3; ++i) {
        const vec3 axis(matrix[i]);
        squared[i] = vec4(glm::round(unit(axis) * 0.7F) * glm::length(axis), 0);
    }
    return glm::determinant(squared) != 0 ? squared : matrix;
}

}  // namespace

SourcePose bind_pose(const SourceModel& source) {
    constexpr float unnoticed_degrees = 3;
    SourcePose pose = pose_source(source, {});
    std::vector<std::vector<SourceJoint>> skins;
    std::ranges::transform(source.meshes, std::back_inserter(skins), true_joints);
    std::ranges::stable_sort(skins, std::greater{}, [](const auto& joints) { return joints.size(); });
    if (skins.empty() || skins[0].empty()) return pose;
    const auto mesh_space = [&](const SourceJoint& joint) { return pose.matrices[joint.node] * joint.inverse_bind; };
    const SourceJoint top = std::ranges::min(skins[0], {}, &SourceJoint::node);
    if (std::ranges::all_of(skins[0], [&](const SourceJoint& joint) {
            return degrees_between(mesh_space(joint), mesh_space(top)) < unnoticed_degrees;
        }))
        return pose;

    std::vector<std::optional<mat4>> bound(source.nodes.size());
    bound[top.node] = squared_to_axes(mesh_space(top)) * glm::inverse(top.inverse_bind);
    for (const std::vector<SourceJoint>& joints : skins) {
        const auto known =
            std::ranges::find_if(joints, [&](const SourceJoint& joint) { return bound[joint.node].has_value(); });
        if (known == joints.end()) continue;
        const mat4 space = *bound[known->node] * known->inverse_bind;
        for (const SourceJoint& joint : joints)
            bound[joint.node] = bound[joint.node].value_or(space * glm::inverse(joint.inverse_bind));
    }
    for (std::size_t i = 0; i < bound.size(); ++i) {
        const SourceNode& node = source.nodes[i];
        pose.matrices[i] = bound[i].value_or(node.parent ? pose.matrices[*node.parent] * node.matrix : node.matrix);
    }
    return pose;
}

SourceMesh mesh_at_rest(const SourceMesh& mesh, const SourcePose& rest, const mat4& source_to_game) {
    MeshShape shape = shape_mesh(mesh, rest, source_to_game);
    SourceMesh baked{
        mesh.node,    mesh.material, mesh.triangles, std::move(shape.positions), std::move(shape.normals), mesh.uvs,
        mesh.colours, mesh.joints,   mesh.influences};
    for (vec3& normal : baked.normals) normal = unit(normal);
    for (SourceJoint& joint : baked.joints) joint.inverse_bind = mat4(1);
    if (baked.influences.empty()) {
        baked.joints = {{mesh.node}};
        baked.influences.assign(baked.positions.size(), {0, 1});
    }
    if (!is_mirrored(mesh, rest, source_to_game)) return baked;
    for (Triangle& triangle : baked.triangles) std::swap(triangle[1], triangle[2]);
    return baked;
}

}  // namespace md3
