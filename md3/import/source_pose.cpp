#include "md3/import/source_pose.h"

#include <map>

namespace md3 {
namespace {

glm::quat quaternion_at(const float* values) {
    return {values[3], values[0], values[1], values[2]};
}

/// Vertices that differ only in their texture coordinates share one, so that no seam shows.
std::vector<vec3> face_normals(const SourceMesh& mesh, std::span<const vec3> positions,
                               std::span<const std::size_t> shared) {
    std::vector<vec3> sums(positions.size(), vec3(0));
    for (const auto& [a, b, c] : mesh.triangles) {
        const vec3 normal = glm::cross(positions[b] - positions[a], positions[c] - positions[a]);
        for (const std::uint32_t corner : {a, b, c}) sums[shared[corner]] += normal;
    }
    std::vector<vec3> normals;
    for (const std::size_t first : shared) normals.push_back(unit(sums[first]));
    return normals;
}

/// For targets without normals: the author's turn as their faces do.
void turn_normals_with_faces(const SourceMesh& mesh, MeshShape& shape) {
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

MeshShape morphed(const SourceMesh& mesh, std::span<const float> weights) {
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

/// What turns normals: like the inverse transpose, but it needs no inverse.
mat3 normal_matrix(const mat3& m) {
    const mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    return glm::dot(cofactors[0], m[0]) < 0 ? -cofactors : cofactors;
}

}  // namespace

std::vector<float> sample_track(const Track& track, float seconds) {
    // A time that is meant to be a key's may fall just short of it.
    constexpr float rounding = 1e-5F;
    const std::size_t width = track.width();
    const bool is_cubic = track.keys == Track::Keys::cubic;
    const auto later =
        static_cast<std::size_t>(std::ranges::upper_bound(track.times, seconds + rounding) - track.times.begin());
    const std::size_t key = std::max<std::size_t>(later, 1) - 1;
    const float* from = track.values.data() + (is_cubic ? 3 * key + 1 : key) * width;
    std::vector<float> value(from, from + width);
    if (later == 0 || later == track.times.size() || track.keys == Track::Keys::step) return value;
    const float* to = from + (is_cubic ? 3 : 1) * width;
    const float span = track.times[later] - track.times[key];
    const float t = std::clamp((seconds - track.times[key]) / span, 0.0F, 1.0F);
    if (track.property == Track::Property::rotation && !is_cubic) {
        const glm::quat turn = glm::slerp(glm::normalize(quaternion_at(from)), glm::normalize(quaternion_at(to)), t);
        return {turn.x, turn.y, turn.z, turn.w};
    }
    for (std::size_t i = 0; i < width; ++i) {
        value[i] = glm::mix(from[i], to[i], is_cubic ? t * t * (3 - 2 * t) : t);
        if (is_cubic) value[i] += span * t * (1 - t) * ((1 - t) * from[width + i] - t * from[2 * width + i]);
    }
    return value;
}

void apply_track(const Track& track, float seconds, NodePose& pose) {
    const std::vector<float> value = sample_track(track, seconds);
    if (track.property == Track::Property::rotation) {
        pose.rotation = quaternion_at(value.data());
    } else {
        (track.property == Track::Property::scale ? pose.scale : pose.translation) = vec3(value[0], value[1], value[2]);
    }
}

SourcePose pose_source(const SourceModel& source, const SourceMoment& moment) {
    SourcePose pose;
    for (const SourceNode& node : source.nodes) pose.weights.push_back(node.weights);
    std::vector<std::optional<NodePose>> moved(source.nodes.size());
    for (const Track& track : moment.clip != nullptr ? std::span(moment.clip->tracks) : std::span<const Track>()) {
        if (track.property == Track::Property::weights) {
            pose.weights[track.node] = sample_track(track, moment.seconds);
            continue;
        }
        if (!moved[track.node]) moved[track.node] = source.nodes[track.node].rest;
        apply_track(track, moment.seconds, *moved[track.node]);
    }
    for (std::size_t i = 0; i < moved.size(); ++i) {
        const SourceNode& node = source.nodes[i];
        const mat4 local = moved[i] ? matrix_of(*moved[i]) : node.matrix;
        pose.matrices.push_back(node.parent ? pose.matrices[*node.parent] * local : local);
    }
    return pose;
}

MeshShape shape_mesh(const SourceMesh& mesh, const SourcePose& pose, const mat4& source_to_game) {
    MeshShape shape = morphed(mesh, pose.weights[mesh.node]);
    const std::size_t each = mesh.influences_each();
    std::vector<mat4> joints;
    for (const SourceJoint& joint : mesh.joints)
        joints.push_back(source_to_game * pose.matrices[joint.node] * joint.inverse_bind);
    mat4 matrix = source_to_game * pose.matrices[mesh.node];
    mat3 for_normals = normal_matrix(matrix);
    for (std::size_t i = 0; i < shape.positions.size(); ++i) {
        if (each > 0) {
            // They are sorted by weight.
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

bool is_mirrored(const SourceMesh& mesh, const SourcePose& pose, const mat4& source_to_game) {
    const SourceJoint joint = mesh.influences.empty() ? SourceJoint{mesh.node} : mesh.joints[mesh.influences[0].joint];
    return glm::determinant(mat3(source_to_game * pose.matrices[joint.node] * joint.inverse_bind)) < 0;
}

}  // namespace md3
