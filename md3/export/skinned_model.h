#pragma once

#include "md3/import/source_model.h"

namespace md3 {

// A skinned character at rest in the game's space, standing on its floor.

struct SkinnedJoint {
    std::string name;
    vec3 place{0};
    std::optional<std::size_t> parent;  ///< An earlier one.
};

struct SkinnedMesh {
    std::string name;
    SourceMesh mesh;  ///< The nodes that its joints name are the model's joints.
};

struct SkinnedClip {
    std::string name;
    float rate = 15;
    std::vector<std::vector<mat4>> frames;  ///< For each joint, its move from rest.
};

struct SkinnedModel {
    std::vector<SkinnedJoint> joints;
    std::vector<SkinnedMesh> meshes;
    std::vector<SkinnedClip> clips;
};

/// In glTF's space, under one root on the floor, with no joint turned at rest. It has no materials.
SourceModel source_model_of(const SkinnedModel& skinned);

}  // namespace md3
