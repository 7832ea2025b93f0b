#pragma once

#include "md3/character/handles.h"
#include "md3/player/animation.h"

namespace md3 {

/// A pose on the clipboard. It holds where the bones are, and not their offsets, so that it looks the same over any
/// clip.
struct CopiedPose {
    Channel channel = Channel::both;
    motion::PerBone<Transform> bones;  ///< The bones of the torso are relative to the waist.
    motion::PoseChange change;         ///< Holds what the bones do not: single joints, and the fingers.
};

CopiedPose copy_pose(const Posing& posing, Channel channel);
CopiedPose mirrored(const Biped& biped, const CopiedPose& pose);
/// Pastes the bones that both the pose's channel and `channel` move. Throws if there are none.
void paste_pose(Posing& posing, const CopiedPose& pose, Channel channel);

}  // namespace md3
