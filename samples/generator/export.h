#pragma once

#include <optional>
#include <string>
#include <vector>

#include "samples/generator/materials.h"

namespace samples {

struct PosedFrame {
    std::string name;
    Skeleton skeleton;
    std::optional<Transform> to_world;  ///< If given, fabric lies on the floor instead of passing through it.
};

struct TagPlan {
    std::string name;
    Bone bone = Bone::root;
    Transform modelled;
};

/// "run01" for the first frame of "run", and "death1_01" for that of "death1".
std::string frame_name(const std::string& animation, int index);

/// A single frame, as modelled.
std::vector<PosedFrame> still_frame();

/// Adds `file` to the home folder. Throws if a surface is too large for the game.
void add_model(GameFolder& game, const Home& home, const std::string& file, const std::vector<Mesh>& part,
               const std::vector<PosedFrame>& frames, const std::vector<TagPlan>& tags);

}  // namespace samples
