#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "samples/generator/maths.h"

// Legs are modelled hanging straight down, and arms held straight forward with the thumbs up. The torso has its
// own space, whose origin is the waist.
namespace samples {

inline constexpr float floor_z = -24;
inline constexpr float ankle_z = -20;
inline constexpr float leg_bone = 10;
inline constexpr float arm_bone = 7.5F;
inline constexpr float wrist_to_grip = 2.4F;
inline constexpr vec3 hip_joint{0, 3.8F, 0};
inline constexpr vec3 waist_joint{0, 0, 4};
inline constexpr vec3 shoulder_joint{0, 7.6F, 10.2F};
inline constexpr vec3 neck_joint{0, 0, 14};
inline constexpr vec3 modelled_grip{2 * arm_bone + wrist_to_grip, shoulder_joint.y, shoulder_joint.z};
/// From the weapon's grip to the handle for the other hand.
inline constexpr vec3 foregrip{5.2F, 0, 0};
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

/// The goal for a hand's grip or a foot's ankle.
struct Limb {
    vec3 at{0};
    vec3 angles{0};
    vec3 bend{1, 0, 0};  ///< Where the knee or elbow points.
};

struct LegsPose {
    vec3 pelvis{0};
    vec3 pelvis_angles{0};
    vec3 waist_angles{0};  ///< Relative to the pelvis.
    Limb left;
    Limb right;
    float heading = 0;  ///< Turns the whole pose about the origin.
    float cape_lift = 0;
    float cape_flutter = 0;
    float cape_phase = 0;
};

struct TorsoPose {
    vec3 chest_angles{0};
    vec3 head_angles{0};  ///< Not relative to the chest, so that the gaze holds while the chest twists.
    Limb left;
    Limb right;
    float sword_drawn = 0;  ///< At 1 the sword is in the left hand.
    float sword_twirl = 0;  ///< End over end.
    float sword_twist = 0;  ///< About the blade, which is sheathed flat but must cut edge first.
};

LegsPose blend(const LegsPose& a, const LegsPose& b, float t);
TorsoPose blend(const TorsoPose& a, const TorsoPose& b, float t);

Skeleton solve(const LegsPose& pose);
Skeleton solve(const TorsoPose& pose);

/// Where the torso stands on these legs.
Transform torso_place(const Skeleton& legs);

}  // namespace samples
