#pragma once

#include "md3/character/joint_tree.h"
#include "md3/core/error.h"
#include "md3/import/recipe.h"

namespace md3 {

inline constexpr float player_height = 56;

/// Joints that swing.
struct Chain {
    std::string joint;
    BodyHalf half = BodyHalf::legs;  ///< Whose model holds it, and in whose rows it swings.
    std::vector<std::size_t> nodes;  ///< Each after its parent. None if it cannot swing.
    std::string remark;              ///< What its maker should know. It goes on from the chain's name.
};

/// A rigged character, understood. All of it is in the game's space, at rest. It points to its source.
struct Biped {
    const SourceModel* source = nullptr;
    SourceSpace space;
    mat4 source_to_game{1};
    std::vector<mat4> inverse_rest_matrices;  ///< For each node; `source_to_game`, its matrix and this make its move.
    JointTree tree;
    JointMap joints;
    std::vector<SourceMesh> meshes;
    std::set<std::string> props;    ///< Meshes that it holds, which are left out unless the recipe keeps them.
    float waist_z = 0, neck_z = 0;  ///< Where it is cut.

    motion::Humanoid body;
    std::vector<Chain> chains;
    // For each node.
    std::vector<Bone> bones;               ///< Which it follows.
    std::vector<Transform> curls;          ///< Make a fist.
    std::vector<std::vector<vec3>> hulls;  ///< What can bear its weight on the floor.
};

/// It has no skeleton, or not that of something that walks on two legs.
class NoBiped : public Error {
public:
    using Error::Error;
};

Biped find_biped(const SourceModel& source, const Recipe& recipe);

/// The bone that a node follows; but for a chain that was put in another part, that part's first.
Bone half_bone_of(const Biped& biped, std::size_t node);

}  // namespace md3
