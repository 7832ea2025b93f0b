#pragma once

#include "md3/character/biped.h"

namespace md3 {

/// One pose of a biped, as skinning transforms. Those of the humanoid's bones are measured and edited, and those of the
/// skeleton's nodes deform the meshes.
struct BodyFrame {
    motion::SkinningTransforms bones;
    std::vector<mat4> nodes;
};

/// Poses each node as its bone is posed, with the hands in fists.
BodyFrame frame_of(const Biped& biped, const motion::SkinningTransforms& bones);
/// Samples one of the character's own clips.
BodyFrame frame_at(const Biped& biped, const ClipMoment& moment);

/// Applies a transform to the whole body.
void carry(BodyFrame& frame, const Transform& move);
/// Gives the frame other bones. Each node keeps its pose relative to its bone.
void repose(const Biped& biped, BodyFrame& frame, const motion::SkinningTransforms& bones);
/// Makes a bone rigid: it and all of its nodes get that one transform.
void stiffen(const Biped& biped, BodyFrame& frame, Bone bone, const Transform& move);

/// Spreads the difference between the last frame and the first over them all, which also takes out any travel, and
/// drops the last.
void close_loop(const Biped& biped, std::vector<BodyFrame>& frames);

/// The height of its lowest point, or that of its legs alone.
float lowest_in(const Biped& biped, const BodyFrame& frame, bool of_legs);

/// Converts a frame for `shape_mesh`. After the skeleton's nodes come two more, the waist and the neck, to which the
/// vertices along the cuts are bound.
Pose skinning_pose_of(const BodyFrame& frame);
inline std::size_t waist_node(const Biped& biped) {
    return biped.bones.size();
}
inline std::size_t neck_node(const Biped& biped) {
    return biped.bones.size() + 1;
}

}  // namespace md3
