#pragma once

#include <set>

#include "md3/character/animation_choices.h"
#include "md3/character/measured_skeleton.h"
#include "md3/mesh/space.h"

namespace md3 {

inline constexpr float player_height = 56;

/// A chain of joints that swings loosely, such as a cape or a tail.
struct Chain {
    std::string joint;
    BodyHalf half = BodyHalf::legs;  ///< The part whose model holds the chain, and in whose rows it swings.
    std::vector<std::size_t> nodes;  ///< Parents come first. It is empty for a chain that cannot swing.
    std::string remark;              ///< A warning for the user, worded to follow the chain's name.
};

/// A character whose joints have been mapped to the humanoid's bones. Its meshes and measures are in the game's space,
/// in the rest pose. Its skeleton keeps the character's own space, so that the character's clips can pose it.
struct Biped {
    ModelSpace space;  ///< The character's own axes and units, as they were found or chosen.
    mat4 to_game{1};   ///< The matrix from that space to the game's, which also stands it on the floor.
    /// A node's skinning matrix is `to_game` * its world matrix * its entry here.
    std::vector<mat4> inverse_rest_matrices;
    MeasuredSkeleton skeleton;
    JointMap joints;
    std::vector<Mesh> meshes;
    /// What it holds or stands on, and any other body: all are left out unless the user keeps them. Each has the name
    /// of its mesh, or of its joint if it shares a mesh with the body.
    std::set<std::string> props;
    float waist_z = 0, neck_z = 0;  ///< The heights at which it is cut into legs, torso and head.

    motion::Humanoid body;
    std::vector<Chain> chains;
    // These three have an entry for each node.
    std::vector<Bone> bones;               ///< The humanoid bone that the node follows.
    std::vector<Transform> curls;          ///< The transform of a finger's joint in a fist.
    std::vector<std::vector<vec3>> hulls;  ///< The node's outermost vertices, which can touch the floor.
};

/// The bone that decides which part holds a node. That is the bone which it follows, unless the user has put its
/// chain in the other part.
Bone half_bone_of(const Biped& biped, std::size_t node);

}  // namespace md3
