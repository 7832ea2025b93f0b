#pragma once

#include "md3/mesh/clip.h"

namespace md3 {

/// A time in a clip. Without a clip, it stands for the rest pose.
struct ClipMoment {
    const Clip* clip = nullptr;
    float seconds = 0;
    bool operator==(const ClipMoment&) const = default;
};

/// The world matrix and the morph weights of each node of a skeleton.
struct Pose {
    std::vector<mat4> matrices;
    std::vector<std::vector<float>> weights;  ///< It may be empty, for a pose in which nothing is morphed.

    /// Joints are blended as dual quaternions, so that a bent or twisted limb does not grow thin. They must be rigid.
    bool keeps_volume = false;
    bool operator==(const Pose&) const = default;
};

/// The pose for meshes that have no skeleton: it has one node, which moves nothing.
inline Pose still_pose() {
    return {{mat4(1)}};
}

Pose pose_skeleton(const Skeleton& skeleton, const ClipMoment& moment);

}  // namespace md3
