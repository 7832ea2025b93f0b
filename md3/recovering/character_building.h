#pragma once

#include <functional>
#include <span>
#include <vector>

#include "md3/mesh/character.h"
#include "md3/player/figure.h"
#include "md3/recovering/joint_tree.h"

// The steps from models that were taken apart to a `Character` in glTF's space.

namespace md3 {

/// The weights of each vertex of a model, surface after surface. They name the nodes of a skeleton.
using VertexWeights = std::vector<PointWeights>;

/// Returns a character that has those joints. Its root comes first, so each joint's node has the next number.
Character character_with_joints(const JointTree& tree);

inline std::size_t node_of_recovered(std::size_t joint) {
    return joint + 1;
}

/// `level` is the model that was taken apart, or one of its detail levels. `joint_of_piece` is the tree's for that.
VertexWeights node_weights(const MovingModel& moving, std::span<const std::size_t> joint_of_piece, const Model& level);

/// Adds a mesh for each of the part's surfaces as they are in that frame, with the materials that they wear. `space`
/// leads from the part's own space to the player's.
void add_part_meshes(Character& character, const Part& part, int frame, const Transform& space,
                     const VertexWeights& weights);

/// In frames a second. The game takes a rate of 0 for 1.
inline float rate_of(const Animation& animation) {
    return animation.fps > 0 ? animation.fps : 1;
}

/// Adds a clip with a key for each of the animation's steps. `skinning_in` returns each joint's transform from its rest
/// pose in one step of the animation. A loop gets one more key, so that it ends as it starts.
void add_animation_clip(Character& character, const Animation& animation, std::size_t steps,
                        const std::function<std::vector<mat4>(std::size_t)>& skinning_in);

/// The surface in that frame, as `add_skinned_mesh` takes it. `weights` are those of its own vertices.
Mesh weighted_mesh_of(const Surface& surface, int frame, std::span<const PointWeights> weights);

}  // namespace md3
