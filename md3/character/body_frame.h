#pragma once

#include "md3/character/biped.h"

namespace md3 {

/// One moment of a biped, as moves from rest. The bones say what it does, and the nodes move its meshes.
struct BodyFrame {
    motion::SkinningTransforms bones;
    std::vector<mat4> nodes;
};

/// With its hands in fists.
BodyFrame frame_of(const Biped& biped, const motion::SkinningTransforms& bones);
/// As one of its own clips has it.
BodyFrame frame_at(const Biped& biped, const SourceMoment& moment);

/// Moves all of it.
void carry(BodyFrame& frame, const Transform& move);
/// Each node keeps its place on its bone.
void repose(const Biped& biped, BodyFrame& frame, const motion::SkinningTransforms& bones);
/// The bone and its nodes take that move, and lose their own.
void stiffen(const Biped& biped, BodyFrame& frame, Bone bone, const Transform& move);

/// Spreads the difference between the last frame and the first over them all, which also takes out any travel, and
/// drops the last.
void close_loop(const Biped& biped, std::vector<BodyFrame>& frames);

/// The height of its lowest point, or that of its legs alone.
float lowest_in(const Biped& biped, const BodyFrame& frame, bool of_legs);

/// For `shape_mesh`. After the source's nodes come the two that a cut is bound to.
SourcePose source_pose_of(const BodyFrame& frame);
inline std::size_t waist_node(const Biped& biped) {
    return biped.bones.size();
}
inline std::size_t neck_node(const Biped& biped) {
    return biped.bones.size() + 1;
}

}  // namespace md3
