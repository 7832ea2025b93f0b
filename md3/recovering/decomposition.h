#pragma once

#include <array>
#include <vector>

#include "md3/core/progress.h"
#include "md3/recovering/point_frames.h"

// Smooth skinning decomposition with rigid bones, after Le and Deng (2012).

namespace md3 {

/// The bones that move a point, by falling weight. Unused entries have a weight of 0.
using PointWeights = std::array<Influence, 4>;

/// A rigid transform from the rest pose for each frame.
using BoneMotion = std::vector<Transform>;

/// Bones without joints or a hierarchy, and weights with which they replay a vertex animation.
struct Decomposition {
    std::vector<BoneMotion> bones;
    std::vector<PointWeights> weights;
};

/// Finds as few bones as replay the frames well, and at most `most_bones`. Each is the strongest on some point. It adds
/// `share_of_work` to the progress as it goes, and throws if that is cancelled.
Decomposition decompose(const PointFrames& points, std::size_t most_bones, Progress& progress, float share_of_work);

}  // namespace md3
