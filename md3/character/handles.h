#pragma once

#include "md3/character/posing.h"

namespace md3 {

/// What an animator takes hold of. A shin stands for its knee, and a forearm for its elbow.
struct PoseHandle {
    Bone bone = Bone::hips;
    /// The name of one of the character's joints, or empty if the handle is `bone` itself. With a joint, `bone` only
    /// says which part of the player holds it.
    std::string joint;

    bool operator==(const PoseHandle&) const = default;
};

/// The handles of the humanoid's bones, but for those at which this character cannot bend.
std::vector<PoseHandle> bone_handles(const Biped& biped);
/// A handle for each of the character's joints that moves vertices and is not the trunk's root.
std::vector<PoseHandle> joint_handles(const Biped& biped);

/// The limb of a knee, a foot, an elbow or a hand, and null for any other handle.
const motion::Limb* limb_of(const PoseHandle& handle);
bool can_turn(const PoseHandle& handle);

vec3 handle_place(const Biped& biped, const BodyFrame& frame, const PoseHandle& handle);
/// The point that the handle rotates about, with the handle's own axes.
Transform handle_pivot(const Biped& biped, const BodyFrame& frame, const PoseHandle& handle);

/// One frame of a row, and the change over it. The biped and the frame must outlive it.
struct Posing {
    const Biped& biped;
    const BodyFrame& base;
    motion::Pins pins;
    motion::PoseChange change;

    [[nodiscard]] BodyFrame frame() const { return with_change(biped, base, change, pins); }
};

/// Brings the handle as near to the goal as it can get. One that cannot move turns toward it.
void drag_handle(Posing& posing, const PoseHandle& handle, const vec3& goal);
/// Rotates the handle's bone or joint by `turn`, which is in the frame's space.
void turn_handle(Posing& posing, const PoseHandle& handle, const mat3& turn);

}  // namespace md3
