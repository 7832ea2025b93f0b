#pragma once

#include "md3/motion/posture.h"

namespace md3::motion {

/// A way of walking or running, for the standard body.
struct Gait {
    float stride = 0;  ///< How far a planted foot travels backward. Negative when backing off.
    float stance = 0;  ///< The share of the cycle that a foot is planted.
    float centre = 0;  ///< The x of the stride's middle.
    float spread = 0;
    float step_height = 0;
    float toe_dip = 0;
    float hip_z = 0;
    float bob = 0;  ///< Positive if the hips are highest over the planted foot.
    float lean = 0;
};

/// Sets the pelvis, the waist and the feet. The left foot lands at phase 0, and again at 1.
Posture with_gait(Posture posture, const Gait& gait, float phase);

}  // namespace md3::motion
