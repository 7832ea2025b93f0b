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
    vec3 move{0};    ///< Of the hips, an ankle or a wrist, along `move_axes`.
    vec3 turn{0};    ///< Pitch, yaw and roll about its own axes.
    float bend = 0;  ///< Degrees by which the knee or elbow swings round.
    float open = 0;  ///< At 1, a hand's fingers lie as they were modelled.

    bool operator==(const Offset&) const = default;
};

struct PoseChange {
    PerBone<Offset> bones;
    std::map<std::string, vec3> joints;  ///< Turns of a character's own joints, which come before the rest.

    bool operator==(const PoseChange&) const = default;
};

struct Pins {
    bool feet = true;   ///< They stay while the hips move, and hold those back.
    bool hand = false;  ///< The left is on the weapon.

    bool operator==(const Pins&) const = default;
};

bool can_move(Bone bone);
/// The world's for the legs, and the waist's for the arms, so that a hand's move falls with the body.
mat3 move_axes(const Humanoid& body, const SkinningTransforms& skinning, Bone bone);

/// No bone changes its length.
SkinningTransforms with_offsets(const Humanoid& body, SkinningTransforms skinning, const PerBone<Offset>& offsets,
                                Pins pins);

PoseChange blend(const PoseChange& a, const PoseChange& b, float share);

}  // namespace md3::motion
