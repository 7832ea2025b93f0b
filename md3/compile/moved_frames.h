#pragma once

#include <span>

#include "md3/character/body_frame.h"
#include "md3/recovering/recovered_player.h"

namespace md3 {

/// One frame of a recovered player's legs or torso, as it is to be written.
struct MovedFrame {
    int original = 0;                 ///< The frame of the original model that it is, or is made from.
    const BodyFrame* from = nullptr;  ///< The pose of that frame. Null is the rest pose.
    const BodyFrame* to = nullptr;    ///< The pose to give it. With null it stays exactly as it is.

    bool operator==(const MovedFrame&) const = default;
};

/// The transform from a frame's space to that of the legs' or the torso's MD3.
Transform into_recovered_half(const RecoveredPlayer& player, const BodyFrame& frame, BodyHalf half);

/// Returns one detail level of the legs or the torso with those frames in place of its own. Vertices and tags move by
/// the change in the skeleton, so they keep whatever the skeleton does not explain, such as the folds of cloth.
Model with_moved_frames(const RecoveredPlayer& player, BodyHalf half, std::size_t level,
                        std::span<const MovedFrame> frames);

}  // namespace md3
