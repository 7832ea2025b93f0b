#include "md3/mesh/skinning.h"

#include <algorithm>
#include <cassert>
#include <map>

namespace md3 {
namespace {

/// Computes each vertex's normal from its triangles. Vertices with the same entry in `shared` get the same normal, so
/// that no seam shows where only the texture coordinates differ.
std::vector<vec3> face_normals(const Mesh& mesh, std::span<const vec3> positions, std::span<const std::size_t> shared) {
    std::vector<vec3> sums(positions.size(), vec3(0));
    for (const auto& [a, b, c] : mesh.triangles) {
        const vec3 normal = glm::cross(positions[b] - positions[a], positions[c] - positions[a]);
        for (const std::uint32_t corner : {a, b, c}) sums[shared[corner]] += normal;
    }
    std::vector<vec3> normals;
    for (const std::size_t first : shared) normals.push_back(unit(sums[first]));
    return normals;
}

/// For morph targets that have no normals: changes the author's normals by as much as the faces have turned.
void turn_normals_with_faces(const Mesh& mesh, MeshShape& shape) {
    std::map<std::array<float, 6>, std::size_t> firsts;
    std::vector<std::size_t> shared;
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        const vec3& place = mesh.positions[i];
        const vec3& normal = mesh.normals[i];
        shared.push_back(
            firsts.try_emplace({place.x, place.y, place.z, normal.x, normal.y, normal.z}, i).first->second);
    }
    const std::vector<vec3> before = face_normals(mesh, mesh.positions, shared);
    const std::vector<vec3> after = face_normals(mesh, shape.positions, shared);
    for (std::size_t i = 0; i < shared.size(); ++i) shape.normals[i] = unit(mesh.normals[i]) + after[i] - before[i];
}

MeshShape morphed(const Mesh& mesh, std::span<const float> weights) {
    MeshShape shape{mesh.positions, mesh.normals};
    bool lacks_normals = false;
    for (std::size_t k = 0; k < std::min(weights.size(), mesh.targets.size()); ++k) {
        if (weights[k] == 0) continue;
        const MorphTarget& target = mesh.targets[k];
        for (std::size_t i = 0; i < target.positions.size(); ++i)
            shape.positions[i] += weights[k] * target.positions[i];
        for (std::size_t i = 0; i < target.normals.size(); ++i) shape.normals[i] += weights[k] * target.normals[i];
        lacks_normals = lacks_normals || (target.normals.empty() && !target.positions.empty());
    }
    if (lacks_normals) turn_normals_with_faces(mesh, shape);
    return shape;
}

/// Returns the matrix that transforms normals. It is the inverse transpose but for its scale, and also exists where
/// there is no inverse.
mat3 normal_matrix(const mat3& m) {
    const mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    return glm::dot(cofactors[0], m[0]) < 0 ? -cofactors : cofactors;
}

struct DualQuaternion {
    glm::quat real, dual;
};

DualQuaternion dual_quaternion_of(const mat4& rigid) {
    const glm::quat turn = glm::normalize(glm::quat_cast(rigid));
    return {turn, glm::quat(0, vec3(rigid[3]) / 2.0F) * turn};
}

mat4 rigid_blend(std::span<const DualQuaternion> joints, std::span<const Influence> influences) {
    DualQuaternion sum{{0, 0, 0, 0}, {0, 0, 0, 0}};
    for (const auto& [joint, weight] : influences) {
        const float share = glm::dot(joints[joint].real, joints[influences[0].joint].real) < 0 ? -weight : weight;
        sum = {sum.real + joints[joint].real * share, sum.dual + joints[joint].dual * share};
    }
    const glm::quat move = sum.dual * glm::inverse(sum.real) * 2.0F;
    return matrix_of(Transform{{move.x, move.y, move.z}, glm::mat3_cast(glm::normalize(sum.real))});
}

}  // namespace

MeshShape shape_mesh(const Mesh& mesh, const Pose& pose, const mat4& transform) {
    assert(mesh.normals.size() == mesh.positions.size() && mesh.node < pose.matrices.size());
    MeshShape shape = morphed(mesh, pose.weights.empty() ? std::span<const float>() : pose.weights[mesh.node]);
    const std::size_t each = mesh.influences_each();
    std::vector<mat4> joints;
    for (const SkinJoint& joint : mesh.joints)
        joints.push_back(transform * pose.matrices[joint.node] * joint.inverse_bind);
    std::vector<DualQuaternion> rigid_joints;
    if (pose.keeps_volume) std::ranges::transform(joints, std::back_inserter(rigid_joints), dual_quaternion_of);
    mat4 matrix = transform * pose.matrices[mesh.node];
    mat3 for_normals = normal_matrix(matrix);
    for (std::size_t i = 0; i < shape.positions.size(); ++i) {
        if (each > 0 && pose.keeps_volume) {
            matrix = rigid_blend(rigid_joints, std::span(mesh.influences).subspan(i * each, each));
            for_normals = matrix;
        } else if (each > 0) {
            const Influence* own = &mesh.influences[i * each];
            matrix = joints[own[0].joint] * own[0].weight;
            for (std::size_t k = 1; k < each && own[k].weight > 0; ++k) matrix += joints[own[k].joint] * own[k].weight;
            for_normals = normal_matrix(matrix);
        }
        shape.positions[i] = matrix * vec4(shape.positions[i], 1);
        shape.normals[i] = for_normals * shape.normals[i];
    }
    return shape;
}

bool is_mirrored(const Mesh& mesh, const Pose& pose, const mat4& transform) {
    const SkinJoint joint = mesh.influences.empty() ? SkinJoint{mesh.node} : mesh.joints[mesh.influences[0].joint];
    return glm::determinant(mat3(transform * pose.matrices[joint.node] * joint.inverse_bind)) < 0;
}

Mesh mesh_at_rest(const Mesh& mesh, const Pose& rest, const mat4& transform) {
    MeshShape shape = shape_mesh(mesh, rest, transform);
    Mesh baked{
        mesh.node,    mesh.material, mesh.triangles, std::move(shape.positions), std::move(shape.normals), mesh.uvs,
        mesh.colours, mesh.joints,   mesh.influences};
    for (vec3& normal : baked.normals) normal = unit(normal);
    for (SkinJoint& joint : baked.joints) joint.inverse_bind = mat4(1);
    if (baked.influences.empty()) {
        baked.joints = {{mesh.node}};
        baked.influences.assign(baked.positions.size(), {0, 1});
    }
    if (is_mirrored(mesh, rest, transform)) flip_triangles(baked.triangles);
    return baked;
}

MeshList meshes_in_pose(std::span<const Mesh> meshes, const Pose& pose) {
    MeshList posed;
    for (const Mesh& mesh : meshes) posed.push_back(mesh_at_rest(mesh, pose, mat4(1)));
    return posed;
}

}  // namespace md3
