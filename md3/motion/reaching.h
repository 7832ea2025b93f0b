#pragma once

#include "md3/motion/humanoid.h"

namespace md3::motion {

// Inverse kinematics for one limb.

/// Where the left hand holds a weapon, and at what angles, relative to the right hand's grip.
inline constexpr vec3 foregrip{5.2F, 0, 0};
inline constexpr vec3 foregrip_angles{0, -48, 0};

/// Where a limb is to end, in the player's space.
struct Target {
    Transform end;       ///< The ankle, or the grip.
    vec3 bend{1, 0, 0};  ///< Where the knee or elbow points.
};

/// The target that would leave the limb as it is now.
Target target_of(const Humanoid& body, const SkinningTransforms& skinning, const Limb& limb);
/// The direction in which the limb's knee or elbow points, or would if it were not straight.
vec3 bend_of(const Humanoid& body, const SkinningTransforms& skinning, const Limb& limb);

/// Solves two-bone inverse kinematics from where the hip or shoulder now is. The limb stops short of a target that is
/// out of reach, and rests on the floor instead of passing through it.
void reach(const Humanoid& body, SkinningTransforms& skinning, const Limb& limb, Target target);

/// Brings the ankle or wrist to the goal, or as near as it reaches, with little change to how the limb lies now. The
/// knee or elbow then swings round by that many degrees. The foot or hand goes along stiffly.
void nudge_limb(const Humanoid& body, SkinningTransforms& skinning, const Limb& limb, const vec3& goal, float swing);
/// Rotates the foot or hand until it has those axes, in the player's space.
void turn_limb_end(const Humanoid& body, SkinningTransforms& skinning, const Limb& limb, const mat3& axes);

/// Brings the left hand that share of the way to the weapon in the right. Returns false if it cannot reach that.
bool hold_with_both_hands(const Humanoid& body, SkinningTransforms& skinning, float share = 1);

}  // namespace md3::motion
