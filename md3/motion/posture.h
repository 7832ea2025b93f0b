#pragma once

#include "md3/motion/humanoid.h"

namespace md3::motion {

// A pose that fits any body. It is given for a standard body, and says where the hands and feet go, not how the joints
// rotate. The built-in motion and clips from other skeletons are both retargeted through it.

namespace standard {
inline constexpr float ankle_z = -20;
inline constexpr float leg_bone = 10;
inline constexpr float arm_bone = 7.5F;
inline constexpr float wrist_to_grip = 2.4F;
inline constexpr vec3 hip_joint{0, 3.8F, 0};
inline constexpr vec3 waist_joint{0, 0, 4};
inline constexpr vec3 shoulder_joint{0, 7.6F, 10.2F};  ///< The left one, relative to the waist.
inline constexpr vec3 neck_joint{0, 0, 14};            ///< Relative to the waist.

/// The standard body's legs hang straight down, and its arms are held straight forward with the thumbs up. It has no
/// hulls.
Humanoid body();
}  // namespace standard

/// Where inverse kinematics is to bring an ankle or the middle of a fist.
struct Goal {
    vec3 at{0};
    vec3 angles{0};
    vec3 bend{1, 0, 0};  ///< Where the knee or elbow points.
};

struct Posture {
    vec3 pelvis{0};
    vec3 pelvis_angles{0};
    vec3 waist_angles{0};  ///< Relative to the pelvis.
    std::array<Goal, 2> feet;
    float heading = 0;  ///< Degrees by which the whole body is rotated about the z axis.
    vec2 cloth{0};      ///< Degrees by which a cape would lift, and flutter.

    // These are relative to the waist, so that the gaze and the weapon hold while the chest twists.
    vec3 chest_angles{0};
    vec3 head_angles{0};
    std::array<Goal, 2> hands;
    float two_handed = 0;  ///< At 1 the left hand is on the weapon, if it reaches.
};

/// Returns `base` + (`to` - `from`) * `share`, member by member.
Posture shifted(const Posture& base, const Posture& from, const Posture& to, float share);
inline Posture blend(const Posture& a, const Posture& b, float share) {
    return shifted(a, a, b, share);
}

/// Retargets a posture to the body's proportions. Nothing sinks into the floor, and the hands stay out of the belly.
SkinningTransforms solve(const Humanoid& body, const Posture& posture);
/// Converts a posed body back to a Posture; the inverse of solve().
Posture posture_of(const Humanoid& body, const SkinningTransforms& skinning);

}  // namespace md3::motion
