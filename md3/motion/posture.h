#pragma once

#include "md3/motion/humanoid.h"

namespace md3::motion {

// A pose that fits any body. It is given for a standard one, and says where the hands and feet go, not how the joints
// turn. So the built-in motion and a clip from another skeleton take the same way.

namespace standard {
inline constexpr float ankle_z = -20;
inline constexpr float leg_bone = 10;
inline constexpr float arm_bone = 7.5F;
inline constexpr float wrist_to_grip = 2.4F;
inline constexpr vec3 hip_joint{0, 3.8F, 0};
inline constexpr vec3 waist_joint{0, 0, 4};
inline constexpr vec3 shoulder_joint{0, 7.6F, 10.2F};  ///< From the waist, as is the next.
inline constexpr vec3 neck_joint{0, 0, 14};

/// Its legs hang straight down, and its arms are held straight forward with the thumbs up. It has no hulls.
Humanoid body();
}  // namespace standard

/// For an ankle or a grip.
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
    float heading = 0;  ///< Turns the whole about the origin.
    vec2 cloth{0};      ///< Degrees by which a cape would lift, and flutter.

    // These are relative to the waist, so that the gaze and the weapon hold while the chest twists.
    vec3 chest_angles{0};
    vec3 head_angles{0};
    std::array<Goal, 2> hands;
    float two_handed = 0;  ///< At 1 the left hand is on the weapon, if it reaches.
};

/// `base`, changed by that share of the way from `from` to `to`.
Posture shifted(const Posture& base, const Posture& from, const Posture& to, float share);
inline Posture blend(const Posture& a, const Posture& b, float share) {
    return shifted(a, a, b, share);
}

/// Fits it to the body's proportions. Nothing sinks into the floor, and the hands stay out of the belly.
SkinningTransforms solve(const Humanoid& body, const Posture& posture);
/// The reverse.
Posture posture_of(const Humanoid& body, const SkinningTransforms& skinning);

}  // namespace md3::motion
