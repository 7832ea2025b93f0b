#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "md3/motion/posture.h"
#include "md3/motion/reaching.h"
#include "samples/generator/maths.h"

// Legs are modelled hanging straight down, and arms held straight forward with the thumbs up. The torso has its
// own space, whose origin is the waist.
namespace samples {

namespace motion = md3::motion;
using motion::floor_z;
using motion::foregrip;
using namespace motion::standard;

inline constexpr vec3 modelled_grip{2 * arm_bone + wrist_to_grip, shoulder_joint.y, shoulder_joint.z};

/// Where the hilt of a sheathed sword is, and its angles.
inline constexpr vec3 sheath_origin{-7.3F, 6.2F, 15.2F};
inline constexpr vec3 sheath_angles{-180, 0, 35};

/// Each limb of the left side is followed by the same limb of the right.
enum class Bone : std::uint8_t {
    root,
    pelvis,
    waist,
    cape_top,
    cape_middle,
    cape_hem,
    chest,
    neck,
    sword,
    thigh,
    shin,
    foot,
    right_thigh,
    right_shin,
    right_foot,
    arm,
    forearm,
    hand,
    right_arm,
    right_forearm,
    right_hand,
    count,
};

/// The right-hand twin of a left bone. Other bones are their own twins.
Bone twin_of(Bone bone);

/// For each bone, the move from where it was modelled to where it is now.
struct Skeleton {
    std::array<Transform, static_cast<std::size_t>(Bone::count)> moves;

    Transform& operator[](Bone bone) { return moves[static_cast<std::size_t>(bone)]; }
    const Transform& operator[](Bone bone) const { return moves[static_cast<std::size_t>(bone)]; }
};

struct Weight {
    Bone first = Bone::root;
    Bone second = Bone::root;
    float share = 0;  ///< Of the second.
};

/// Tells which bones move a point.
using Binding = std::function<Weight(const vec3&)>;

/// A point passes to `bone` as its coordinate goes from `from` to `to`.
struct Handover {
    Bone bone = Bone::root;
    float from = 0;
    float to = 0;
};

Binding rigid(Bone bone);
Binding chain_along_x(Bone first, std::vector<Handover> rest);
Binding chain_along_z(Bone first, std::vector<Handover> rest);

struct Sword {
    bool is_drawn = false;  ///< It is then in the left hand.
    float twirl = 0;        ///< End over end.
    float twist = 0;        ///< About the blade, which is sheathed flat but must cut edge first.
};

Skeleton solve_legs(const motion::Posture& posture, float cape_phase);
Skeleton solve_torso(const motion::Posture& posture, const Sword& sword);

/// Where the torso stands on these legs.
Transform torso_place(const Skeleton& legs);

}  // namespace samples
