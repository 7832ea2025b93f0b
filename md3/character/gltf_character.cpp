#include "md3/character/gltf_character.h"

#include <cassert>
#include <glm/gtc/matrix_transform.hpp>
#include "md3/mesh/pose.h"
#include "md3/motion/humanoid.h"

namespace md3 {
namespace {

/// The root comes first in the skeleton.
std::size_t node_of_joint(std::size_t joint) {
    return joint + 1;
}

mat4 game_to_file() {
    return glm::translate(mat4(glm::transpose(rotation_to_game({})) / units_per_metre), vec3(0, 0, -motion::floor_z));
}

NodePose pose_on_parent(const Character& model, std::span<const mat4> matrices, std::size_t node) {
    const NodePose pose = pose_of_matrix(glm::inverse(matrices[*model.skeleton[node].parent]) * matrices[node]);
    // Under a joint that is scaled to nothing, any pose will do.
    return is_finite(pose.translation + pose.scale) ? pose : model.skeleton[node].rest;
}

/// A joint always gets a track for its rotation, but for its translation and scale only if those change.
void add_tracks(Clip& clip, std::size_t node, const NodePose& rest, const std::vector<float>& times,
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

}  // namespace

Character start_gltf_character() {
    return {.skeleton = {{"Armature"}}};
}

void add_joint(Character& character, const std::string& name, std::optional<std::size_t> parent, const vec3& place) {
    assert(character.meshes.empty() && character.clips.empty());
    const std::size_t parent_node = parent ? node_of_joint(*parent) : 0;
    NodePose pose{game_to_file() * vec4(place, 1)};
    for (std::optional<std::size_t> above = parent_node; above; above = character.skeleton[*above].parent)
        pose.translation -= character.skeleton[*above].rest.translation;
    character.skeleton.push_back({name, parent_node, matrix_of(pose), pose});
}

void add_skinned_mesh(Character& character, const std::string& name, Mesh mesh) {
    if (character.meshes.empty() || character.skeleton.back().name != name) character.skeleton.push_back({name});
    mesh.node = character.skeleton.size() - 1;
    const mat4 to_file = game_to_file();
    for (vec3& position : mesh.positions) position = to_file * vec4(position, 1);
    for (vec3& normal : mesh.normals) normal = unit(mat3(to_file) * normal);
    for (MorphTarget& target : mesh.targets) {
        for (vec3& offset : target.positions) offset = mat3(to_file) * offset;
    }
    const Pose rest = pose_skeleton(character.skeleton, {});
    for (SkinJoint& joint : mesh.joints)
        joint = {node_of_joint(joint.node), glm::inverse(rest.matrices[node_of_joint(joint.node)])};
    character.meshes.push_back(std::move(mesh));
}

void add_sampled_clip(Character& character, const std::string& name, float rate,
                      std::span<const std::vector<mat4>> frames) {
    assert(!frames.empty() && rate > 0);
    const mat4 to_file = game_to_file();
    const mat4 to_game = glm::inverse(to_file);
    const Pose rest = pose_skeleton(character.skeleton, {});
    const std::size_t joint_count = frames[0].size();
    std::vector<float> times;
    std::vector<std::vector<NodePose>> poses(joint_count);
    for (const std::vector<mat4>& skinning : frames) {
        times.push_back(static_cast<float>(times.size()) / rate);
        std::vector<mat4> matrices = rest.matrices;
        for (std::size_t joint = 0; joint < joint_count; ++joint) {
            const std::size_t node = node_of_joint(joint);
            matrices[node] = to_file * skinning[joint] * to_game * rest.matrices[node];
            poses[joint].push_back(pose_on_parent(character, matrices, node));
        }
    }
    Clip& clip = character.clips.emplace_back(Clip{name, times.back()});
    for (std::size_t joint = 0; joint < joint_count; ++joint)
        add_tracks(clip, node_of_joint(joint), character.skeleton[node_of_joint(joint)].rest, times, poses[joint]);
}

}  // namespace md3
