#pragma once

#include <array>
#include <string>
#include <vector>

#include "md3/character/measured_skeleton.h"
#include "md3/recovering/moving_model.h"

namespace md3 {

/// A joint of a recovered skeleton. It moves as one piece of one model does.
struct RecoveredJoint {
    std::string name;
    std::optional<std::size_t> parent;  ///< An earlier joint.
    vec3 place{0};
    std::size_t model = 0;  ///< For a player, 0 is the legs and 1 the torso.
    std::size_t piece = 0;
};

struct JointTree {
    std::vector<RecoveredJoint> joints;
    std::vector<std::vector<std::size_t>> joint_of_piece;  ///< For each model, the joint that stands for each piece.
    JointMap bones;                                        ///< It is empty unless a humanoid was found.
};

/// Joins the pieces of a single model, from its largest outward.
JointTree tree_of_model(const MovingModel& model);

/// The same, but with the humanoid's joints if the model is a whole figure that stands upright.
JointTree tree_of_figure(const MovingModel& model);

/// Joins a player's legs and torso through their tags, and finds the humanoid in them. Nearly every bone
/// gets a joint: where no limb is found, its joints move no vertices. The legs must have tag_torso, and the torso
/// tag_head.
JointTree tree_of_player(const MovingModel& legs, const MovingModel& torso);

}  // namespace md3
