#pragma once

#include "md3/character/measured_skeleton.h"
#include "md3/core/error.h"
#include "md3/import/recipe.h"

namespace md3 {

inline constexpr float player_height = 56;

/// A chain of joints that swings loosely, such as a cape or a tail.
struct Chain {
    std::string joint;
    BodyHalf half = BodyHalf::legs;  ///< The part whose model holds the chain, and in whose rows it swings.
    std::vector<std::size_t> nodes;  ///< Parents come first. It is empty for a chain that cannot swing.
    std::string remark;              ///< A warning for the user, worded to follow the chain's name.
};

/// A rigged character whose joints have been mapped to the humanoid's bones. All of it is in the game's space, in the
/// rest pose. The source must outlive it.
struct Biped {
    const SourceModel* source = nullptr;
    ModelSpace space;
    mat4 source_to_game{1};
    /// A node's skinning matrix is `source_to_game` * its world matrix * its entry here.
    std::vector<mat4> inverse_rest_matrices;
    MeasuredSkeleton skeleton;
    JointMap joints;
    std::vector<Mesh> meshes;
    std::set<std::string> props;    ///< Meshes that it holds, which are left out unless the recipe keeps them.
    float waist_z = 0, neck_z = 0;  ///< The heights at which it is cut into legs, torso and head.

    motion::Humanoid body;
    std::vector<Chain> chains;
    // These three have an entry for each node.
    std::vector<Bone> bones;               ///< The humanoid bone that the node follows.
    std::vector<Transform> curls;          ///< The transform of a finger's joint in a fist.
    std::vector<std::vector<vec3>> hulls;  ///< The node's outermost vertices, which can touch the floor.
};

/// The source has no skeleton, or not that of something that walks on two legs.
class NoBiped : public Error {
public:
    using Error::Error;
};

Biped find_biped(const SourceModel& source, const Recipe& recipe);

/// The bone that decides which part holds a node. That is the bone which it follows, unless the recipe has put its
/// chain in the other part.
Bone half_bone_of(const Biped& biped, std::size_t node);

}  // namespace md3
