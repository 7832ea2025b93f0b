#pragma once

#include "md3/mesh/character.h"

namespace md3 {

/// Makes a mesh's vertex frames into morph targets, one for each. Its positions and normals stay those that it has.
void frames_to_targets(Mesh& mesh, std::size_t frames);

/// A run of frames, of which the last leads back to the first if it loops.
struct FrameSequence {
    std::string name;
    std::size_t first = 0, count = 1;
    float fps = 15;
    bool loops = false;
};

/// Returns the clip that plays those frames, on a node whose meshes have a morph target for each of `all_frames`.
Clip clip_of_targets(const FrameSequence& sequence, std::size_t node, std::size_t all_frames);

}  // namespace md3
