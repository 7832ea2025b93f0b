#pragma once

#include <map>
#include <string>
#include "md3/motion/humanoid.h"

namespace md3::motion {

// A change that is laid over a pose.

/// The bones that take an offset, each after those that carry it.
inline constexpr std::array posable_bones{Bone::hips, Bone::left_foot,  Bone::right_foot, Bone::chest,
                                          Bone::head, Bone::right_hand, Bone::left_hand};

struct Offset {
    vec3 move{0};    ///< Translates the hips, an ankle or a wrist along `move_axes`.
    vec3 turn{0};    ///< Pitch, yaw and roll about its own axes.
    float bend = 0;  ///< Degrees by which the knee or elbow swings round.
    float open = 0;  ///< At 1, a hand's fingers lie as they were modelled.

    bool operator==(const Offset&) const = default;
};

struct PoseChange {
    PerBone<Offset> bones;
    std::map<std::string, vec3> joints;  ///< Rotations of the character's own joints, applied before `bones`.

    bool operator==(const PoseChange&) const = default;
};

struct Pins {
    bool feet = true;   ///< The feet stay in place, and limit how far the hips can move.
    bool hand = false;  ///< The left hand stays on the weapon.

    bool operator==(const Pins&) const = default;
};

bool can_move(Bone bone);
/// The axes of an offset: the world's for the legs, and the waist's for the arms, so that a hand's offset tilts with
/// the body.
mat3 move_axes(const Humanoid& body, const SkinningTransforms& skinning, Bone bone);

/// Applies the offsets by inverse kinematics, so no bone changes its length.
SkinningTransforms with_offsets(const Humanoid& body, SkinningTransforms skinning, const PerBone<Offset>& offsets,
                                Pins pins);

PoseChange blend(const PoseChange& a, const PoseChange& b, float share);

}  // namespace md3::motion
