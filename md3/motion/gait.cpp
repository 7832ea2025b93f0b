#include "md3/motion/gait.h"

#include <algorithm>
#include <numbers>

namespace md3::motion {
namespace {

float cosine(float turns) {
    return std::cos(2 * std::numbers::pi_v<float> * turns);
}

/// Returns where a lifted foot is after that share of its swing: forward in half strides, up in step heights, and its
/// pitch in toe dips. It kicks up behind, swings past its landing place, and is drawn back onto it.
vec3 swing_at(float share) {
    constexpr std::array<vec3, 9> way{{{-0.4F, -0.4F, -0.6F},
                                       {-1, 0, 0},
                                       {-1.25F, 0.6F, 0.75F},
                                       {-0.9F, 1, 1},
                                       {-0.1F, 0.9F, 0.65F},
                                       {0.75F, 0.65F, 0.15F},
                                       {1.2F, 0.35F, -0.15F},
                                       {1, 0, 0},
                                       {0.4F, -0.3F, 0.1F}}};
    const std::size_t i = std::min<std::size_t>(static_cast<std::size_t>(share * 6), 5);
    const float t = share * 6 - static_cast<float>(i);
    const vec3 leaving = (way[i + 2] - way[i]) / 2.0F;
    const vec3 arriving = (way[i + 3] - way[i + 1]) / 2.0F;
    return glm::mix(way[i + 1], way[i + 2], t * t * (3 - 2 * t)) + t * (1 - t) * ((1 - t) * leaving - t * arriving);
}

Goal stepping_foot(const Gait& gait, float phase, float side) {
    const float t = glm::fract(phase);
    const vec3 step =
        t <= gait.stance ? vec3(1 - 2 * t / gait.stance, 0, 0) : swing_at((t - gait.stance) / (1 - gait.stance));
    const float toe_out = side * (gait.spread - 3.5F) * 5;
    return {{gait.centre + step.x * std::abs(gait.stride) / 2, side * gait.spread,
             standard::ankle_z + step.y * gait.step_height},
            {step.z * gait.toe_dip, toe_out, 0},
            rotation_of({0, toe_out, 0}) * vec3(1, 0, 0.25F)};
}

}  // namespace

Posture with_gait(Posture posture, const Gait& gait, float phase) {
    const float t = gait.stride < 0 ? gait.stance - phase : phase;
    const float over_foot = t - gait.stance / 2;
    const float twist = -0.4F * std::abs(gait.stride) * cosine(t + 0.1F);
    const float sway = cosine(over_foot);
    posture.pelvis = {-0.12F * gait.lean, 0.5F * sway, gait.hip_z + gait.bob * cosine(2 * over_foot)};
    posture.pelvis_angles = {gait.lean, twist, 2 * sway};
    posture.waist_angles = {-0.7F * gait.lean, -0.8F * twist, -2.5F * sway};
    posture.feet = {stepping_foot(gait, t, 1), stepping_foot(gait, t + 0.5F, -1)};
    return posture;
}

}  // namespace md3::motion
