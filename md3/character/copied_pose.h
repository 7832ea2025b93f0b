#pragma once

#include "md3/character/handles.h"
#include "md3/player/animation.h"

namespace md3 {

/// Where the bones are, and not how far they were moved, so that it looks the same over any clip.
struct CopiedPose {
    Channel channel = Channel::both;
    motion::PerBone<Transform> bones;  ///< The torso's are relative to the waist.
    motion::PoseChange change;         ///< For what the bones do not tell: joints and fingers.
};

CopiedPose copy_pose(const Posing& posing, Channel channel);
CopiedPose mirrored(const Biped& biped, const CopiedPose& pose);
/// Only what both it and `channel` move. Throws if that is nothing.
void paste_pose(Posing& posing, const CopiedPose& pose, Channel channel);

}  // namespace md3
