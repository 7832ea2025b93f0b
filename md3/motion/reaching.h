#pragma once

#include "md3/motion/humanoid.h"

namespace md3::motion {

// Inverse kinematics for one limb.

/// From a weapon's grip to the handle for the other hand, which lies at this angle.
inline constexpr vec3 foregrip{5.2F, 0, 0};
inline constexpr vec3 foregrip_angles{0, -48, 0};

/// In the world.
struct Target {
    Transform end;       ///< The ankle, or the grip.
    vec3 bend{1, 0, 0};  ///< Where the knee or elbow points.
};

/// Where the limb is now.
Target target_of(const Humanoid& body, const Moves& moves, const Limb& limb);

/// Bends the limb from where its first joint now is. It stops short of a target that is out of reach, and rests on the
/// floor instead of passing through it.
void reach(const Humanoid& body, Moves& moves, const Limb& limb, Target target);

/// Brings the left hand that share of the way to the weapon in the right, if it can reach that.
void hold_with_both_hands(const Humanoid& body, Moves& moves, float share = 1);

}  // namespace md3::motion
