#include "samples/generator/motion.h"

namespace samples {
namespace {

struct Gait {
    float stride = 0;  ///< How far a planted foot travels backward. Negative when backing off.
    float stance = 0;  ///< The share of the cycle that a foot is planted.
    float centre = 0;  ///< The x of the stride's middle.
    float spread = 0;
    float step_height = 0;
    float toe_dip = 0;
    float hip_z = 0;
    float bob = 0;  ///< Positive if the hips are highest over the planted foot, as in a walk.
    float lean = 0;
    float cape_lift = 0;
    float cape_flutter = 0;
};

Limb foot_at(const vec3& at, float pitch = 0, float yaw = 0) {
    return {at, {pitch, yaw, 0}, turn({0, yaw, 0}) * vec3(1, 0, 0.25F)};
}

Limb stepping_foot(const Gait& gait, float phase, float side) {
    const float t = glm::fract(phase);
    const float front = gait.centre + gait.stride / 2;
    const float toe_out = side * (gait.spread - 3.5F) * 5;
    if (t <= gait.stance)
        return foot_at({front - gait.stride * t / gait.stance, side * gait.spread, ankle_z}, 0, toe_out);

    // The foot leaves and meets the floor at about the floor's own speed, so it does not jerk.
    const float s = (t - gait.stance) / (1 - gait.stance);
    const float follow_through = 0.7F * (1 - gait.stance) / gait.stance * s * (1 - s) * (1 - 2 * s);
    const float x = front - gait.stride * (1 - ramp(0, 1, s) + follow_through);
    const float z = ankle_z + gait.step_height * std::sin(pi * s) * (1.25F - 0.75F * s);
    const float pitch = gait.toe_dip * (0.55F * wave(s) + 0.6F * std::sin(pi * s) * (1 - s));
    return foot_at({x, side * gait.spread, z}, pitch, toe_out);
}

Clip<LegsPose> gait_clip(const std::string& name, int frames, int rate, const Gait& gait) {
    return {name, frames, rate, Playback::loop, [gait](float t) {
                const float over_foot = t - gait.stance / 2;
                const float twist = -0.4F * gait.stride * wave(t + 0.25F);
                const float sway = wave(over_foot + 0.25F);
                return LegsPose{
                    .pelvis = {-0.12F * gait.lean, 0.5F * sway, gait.hip_z + gait.bob * wave(2 * over_foot + 0.25F)},
                    .pelvis_angles = {gait.lean, twist, 2 * sway},
                    .waist_angles = {-0.25F * gait.lean, -0.8F * twist, -2.5F * sway},
                    .left = stepping_foot(gait, t, 1),
                    .right = stepping_foot(gait, t + 0.5F, -1),
                    .cape_lift = gait.cape_lift,
                    .cape_flutter = gait.cape_flutter,
                    .cape_phase = t};
            }};
}

LegsPose crouching_legs() {
    return {.pelvis = {-3.5F, 0, -14},
            .pelvis_angles = {20, 0, 0},
            .waist_angles = {-6, 0, 0},
            .left = foot_at({3.5F, 6.2F, ankle_z}, 0, 18),
            .right = foot_at({-1, -6.6F, ankle_z}, 0, -28),
            .cape_lift = 22,
            .cape_flutter = 2};
}

std::function<LegsPose(float)> breathing_legs(const LegsPose& rest) {
    return [rest](float t) {
        LegsPose pose = rest;
        pose.pelvis += vec3(0, 0.3F * wave(t), 0.25F * (wave(t + 0.25F) - 1));
        pose.cape_phase = t;
        return pose;
    };
}

LegsPose turning_legs(float t) {
    LegsPose pose = standing_legs();
    for (Limb* foot : {&pose.left, &pose.right}) {
        const float lift = glm::max(0.0F, foot == &pose.left ? wave(t) : -wave(t));
        foot->at.z += 3 * lift;
        foot->angles += vec3(12, 14, 0) * lift;
    }
    pose.pelvis.y -= 0.9F * wave(t);
    pose.cape_flutter = 5;
    pose.cape_phase = t;
    return pose;
}

LegsPose swimming_legs(float t) {
    const auto kick = [](float phase, float side) {
        const vec3 at = turn({56 + 17 * wave(phase), 0, 0}) * vec3(0, side * 4.4F, -18.3F - 1.3F * wave(phase - 0.25F));
        return Limb{at, {105 + 25 * wave(phase - 0.15F), 0, 0}, {0.6F, 0, -1}};
    };
    return {.pelvis = {0, 0, 0.5F * wave(2 * t)},
            .pelvis_angles = {42, 0, 6 * wave(t)},
            .waist_angles = {-20, 0, -5 * wave(t)},
            .left = kick(t, 1),
            .right = kick(t + 0.5F, -1),
            .cape_lift = 62,
            .cape_flutter = 8,
            .cape_phase = t};
}

/// Ends in the pose that the game holds until the landing.
std::function<LegsPose(float)> jump_motion(const LegsPose& tucked, const LegsPose& falling) {
    LegsPose pushing = standing_legs();
    pushing.pelvis.z = 0.5F;
    pushing.left = foot_at({2, 4.5F, -17}, 25);
    pushing.right = foot_at({-3, -4.5F, -18}, 35);
    return keyed<LegsPose>({{0, pushing}, {0.45F, tucked, Ease::braking}, {1, falling}});
}

std::function<LegsPose(float)> land_motion(float lean) {
    LegsPose touching = standing_legs();
    touching.pelvis.z = -3.5F;
    touching.cape_lift = 55;
    LegsPose squashed = standing_legs();
    squashed.pelvis = {-2.5F, 0, -7.5F};
    squashed.pelvis_angles.x = lean;
    squashed.cape_lift = 35;
    return keyed<LegsPose>({{0, touching}, {0.25F, squashed}, {1, standing_legs()}});
}

LegsPose airborne_legs(float lean, const Limb& left, const Limb& right, float cape_lift) {
    return {.pelvis_angles = {lean, 0, 0},
            .left = left,
            .right = right,
            .cape_lift = cape_lift,
            .cape_flutter = 9,
            .cape_phase = cape_lift / 60};
}

/// A foot on a rung sinks steadily, then swings clear of the ladder and up to the next.
Limb climbing_foot(float phase, float side) {
    const float t = glm::fract(phase);
    const float s = glm::max(0.0F, 2 * t - 1);
    const float height = t < 0.5F ? 1 - 2 * t : ramp(0, 1, s);
    const float clear = std::sin(pi * s);
    return {{7.5F - 4 * clear, side * 4.6F, -17.5F + 10 * height}, {22 * clear, side * 5, 0}, {1, side * 0.45F, 0.6F}};
}

}  // namespace

LegsPose standing_legs() {
    return {.pelvis = {0, 0, -0.7F},
            .left = foot_at({2.4F, 5.4F, ankle_z}, 0, 9),
            .right = foot_at({-2.2F, -5.6F, ankle_z}, 0, -20),
            .cape_lift = 5,
            .cape_flutter = 2};
}

std::vector<Clip<LegsPose>> legs_clips() {
    const Gait creep{.stride = 11,
                     .stance = 0.6F,
                     .centre = 2,
                     .spread = 6.2F,
                     .step_height = 2,
                     .toe_dip = 18,
                     .hip_z = -13.4F,
                     .bob = 0.3F,
                     .lean = 20,
                     .cape_lift = 28,
                     .cape_flutter = 4};
    const Gait walk{.stride = 16,
                    .stance = 0.5F,
                    .centre = -0.5F,
                    .spread = 4.4F,
                    .step_height = 3.4F,
                    .toe_dip = 36,
                    .hip_z = -1.4F,
                    .bob = 0.7F,
                    .lean = 3,
                    .cape_lift = 24,
                    .cape_flutter = 5};
    const Gait run{.stride = 19,
                   .stance = 0.334F,
                   .centre = -1.4F,
                   .spread = 4.2F,
                   .step_height = 8.5F,
                   .toe_dip = 75,
                   .hip_z = -3.1F,
                   .bob = -1,
                   .lean = 11,
                   .cape_lift = 62,
                   .cape_flutter = 10};
    const Gait back{.stride = -15,
                    .stance = 0.4F,
                    .centre = -1,
                    .spread = 4.6F,
                    .step_height = 5,
                    .toe_dip = 25,
                    .hip_z = -2.9F,
                    .bob = -0.7F,
                    .lean = -4,
                    .cape_lift = 26,
                    .cape_flutter = 6};
    const auto forward = jump_motion(airborne_legs(8, foot_at({6, 4.5F, -9}, 15), foot_at({-9, -4.5F, -13}, 65), 30),
                                     airborne_legs(4, foot_at({5, 5, -15}, 5), foot_at({-6, -5, -15}, 45), 70));
    const auto backward = jump_motion(airborne_legs(-9, foot_at({7, 5, -12}, -10), foot_at({4, -5, -9}, 15), 12),
                                      airborne_legs(-5, foot_at({6, 5.5F, -16}), foot_at({-2, -5.5F, -16}, 30), 52));
    return {
        gait_clip("walkcr", 10, 18, creep),
        gait_clip("walk", 12, 18, walk),
        gait_clip("run", 12, 22, run),
        gait_clip("back", 10, 20, back),
        {"swim", 10, 14, Playback::loop, swimming_legs},
        {"jump", 7, 16, Playback::once, forward},
        {"land", 5, 20, Playback::once, land_motion(14)},
        {"jumpb", 7, 16, Playback::once, backward},
        {"landb", 5, 20, Playback::once, land_motion(-5)},
        {"idle", 10, 6, Playback::loop, breathing_legs(standing_legs())},
        {"idlecr", 8, 6, Playback::loop, breathing_legs(crouching_legs())},
        {"turn", 8, 16, Playback::loop, turning_legs},
    };
}

Clip<LegsPose> climb_clip() {
    return {"climb", 12, 18, Playback::loop, [](float t) {
                return LegsPose{.pelvis = {0, 0.8F * wave(t), 0.4F * wave(2 * t)},
                                .pelvis_angles = {4, 0, 5 * wave(t + 0.25F)},
                                .waist_angles = {0, 0, -4 * wave(t + 0.25F)},
                                .left = climbing_foot(t, 1),
                                .right = climbing_foot(t + 0.5F, -1)};
            }};
}

}  // namespace samples
