#pragma once

#include "md3/character/joint_tree.h"
#include "md3/core/error.h"
#include "md3/import/recipe.h"

namespace md3 {

inline constexpr float player_height = 56;

/// A rigged character, understood. All of it is in the game's space, at rest. It points to its source.
struct Biped {
    const SourceModel* source = nullptr;
    SourceSpace space;
    mat4 onward{1};
    std::vector<mat4> from_rest;  ///< For each node; `onward`, its matrix and this make its move.
    JointTree tree;
    JointMap joints;
    std::vector<SourceMesh> meshes;
    std::set<std::string> props;    ///< Meshes that it holds, which are left out unless the recipe keeps them.
    float waist_z = 0, neck_z = 0;  ///< Where it is cut.

    motion::Humanoid body;
    // For each node.
    std::vector<Bone> bones;       ///< Which it follows.
    std::vector<Transform> curls;  ///< Make a fist.
    std::vector<std::vector<vec3>> hulls;
};

/// It has no skeleton, or not that of something that walks on two legs.
class NoBiped : public Error {
public:
    using Error::Error;
};

Biped find_biped(const SourceModel& source, const Recipe& recipe);

}  // namespace md3
