#include "md3/export/skinned_model.h"

#include <glm/gtc/matrix_transform.hpp>
#include "md3/motion/humanoid.h"

namespace md3 {
namespace {

mat4 game_to_file() {
    return glm::translate(mat4(glm::transpose(turn_to_game({})) / units_per_metre), vec3(0, 0, -motion::floor_z));
}

/// Of the root, and then of each joint.
std::vector<mat4> in_file(const SkinnedModel& skinned, std::span<const mat4> moves) {
    const mat4 source_to_game = game_to_file();
    const mat4 back = glm::inverse(source_to_game);
    std::vector<mat4> matrices{mat4(1)};
    for (std::size_t i = 0; i < skinned.joints.size(); ++i) {
        const mat4 rest = glm::translate(mat4(1), vec3(source_to_game * vec4(skinned.joints[i].place, 1)));
        matrices.push_back(moves.empty() ? rest : source_to_game * moves[i] * back * rest);
    }
    return matrices;
}

NodePose on_parent(const SourceModel& model, std::span<const mat4> matrices, std::size_t node) {
    const NodePose pose = pose_of_matrix(glm::inverse(matrices[*model.nodes[node].parent]) * matrices[node]);
    // Under a joint that is scaled to nothing, any pose will do.
    return is_finite(pose.translation + pose.scale) ? pose : model.nodes[node].rest;
}

/// Only a joint's turn has a track if it stays as at rest.
void add_tracks(SourceClip& clip, std::size_t node, const NodePose& rest, const std::vector<float>& times,
                std::span<const NodePose> poses) {
    Track turns{.node = node, .property = Track::Property::rotation, .times = times};
    glm::quat last = rest.rotation;
    for (const NodePose& pose : poses) {
        last = glm::dot(last, pose.rotation) < 0 ? -pose.rotation : pose.rotation;
        turns.values.insert(turns.values.end(), {last.x, last.y, last.z, last.w});
    }
    clip.tracks.push_back(std::move(turns));
    for (const auto& [property, part] : {std::pair{Track::Property::translation, &NodePose::translation},
                                         {Track::Property::scale, &NodePose::scale}}) {
        Track track{.node = node, .property = property, .times = times};
        float stray = 0;
        for (const NodePose& pose : poses) {
            track.values.insert(track.values.end(), {(pose.*part).x, (pose.*part).y, (pose.*part).z});
            stray = std::max(stray, glm::distance(pose.*part, rest.*part));
        }
        if (stray > 1e-4F) clip.tracks.push_back(std::move(track));
    }
}

SourceClip clip_in_file(const SourceModel& model, const SkinnedModel& skinned, const SkinnedClip& clip) {
    std::vector<float> times;
    std::vector<std::vector<NodePose>> poses(skinned.joints.size() + 1);
    for (const std::vector<mat4>& moves : clip.frames) {
        times.push_back(static_cast<float>(times.size()) / clip.rate);
        const std::vector<mat4> matrices = in_file(skinned, moves);
        for (std::size_t node = 1; node < poses.size(); ++node) poses[node].push_back(on_parent(model, matrices, node));
    }
    SourceClip made{clip.name, times.back()};
    for (std::size_t node = 1; node < poses.size(); ++node)
        add_tracks(made, node, model.nodes[node].rest, times, poses[node]);
    return made;
}

}  // namespace

SourceModel source_model_of(const SkinnedModel& skinned) {
    SourceModel model{.generator = "md3lab's skinned export", .nodes = {{"Armature"}}};
    const std::vector<mat4> rest = in_file(skinned, {});
    for (const SkinnedJoint& joint : skinned.joints) {
        const std::size_t parent = joint.parent ? *joint.parent + 1 : 0;
        const NodePose pose{rest[model.nodes.size()][3] - rest[parent][3]};
        model.nodes.push_back({joint.name, parent, matrix_of(pose), pose});
    }
    const mat4 source_to_game = game_to_file();
    for (const SkinnedMesh& one : skinned.meshes) {
        SourceMesh& mesh = model.meshes.emplace_back(one.mesh);
        if (model.nodes.back().parent || model.nodes.back().name != one.name || model.meshes.size() == 1)
            model.nodes.push_back({one.name});
        mesh.node = model.nodes.size() - 1;
        for (vec3& position : mesh.positions) position = source_to_game * vec4(position, 1);
        for (vec3& normal : mesh.normals) normal = unit(mat3(source_to_game) * normal);
        for (SourceJoint& joint : mesh.joints) joint = {joint.node + 1, glm::inverse(rest[joint.node + 1])};
    }
    for (const SkinnedClip& clip : skinned.clips) model.clips.push_back(clip_in_file(model, skinned, clip));
    return model;
}

}  // namespace md3
