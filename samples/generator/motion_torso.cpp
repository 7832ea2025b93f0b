#include "samples/generator/motion.h"

namespace samples {
namespace {

constexpr vec3 left_elbow{-0.3F, 0.7F, -1};
constexpr vec3 right_elbow{-0.5F, -0.8F, -1};
constexpr vec3 aiming_grip{8.4F, -3.4F, 3.6F};

/// Both hands on the weapon. The chest twists to bring the left shoulder within reach.
TorsoPose holding(const vec3& grip, float pitch, const vec3& chest, float nod = 0) {
    const vec3 handle = grip + turn({pitch, 0, 0}) * foregrip;
    return {.chest_angles = chest,
            .head_angles = {nod, 0, 0},
            .left = {handle, {pitch, -48, 0}, left_elbow},
            .right = {grip, {pitch, 0, 0}, right_elbow}};
}

/// The weapon in one hand, and the other fist up.
TorsoPose guarding_torso() {
    return {.chest_angles = {2, -8, 0},
            .left = {{9.5F, 8, 6.5F}, {-28, -14, 0}, left_elbow},
            .right = {{8.5F, -9, 3}, {0, 0, 0}, right_elbow}};
}

std::function<TorsoPose(float)> breathing_torso(const TorsoPose& rest) {
    return [rest](float t) {
        TorsoPose pose = rest;
        pose.chest_angles.x -= 1.2F * wave(t);
        pose.left.at.z += 0.25F * wave(t);
        pose.right.at.z += 0.25F * wave(t);
        return pose;
    };
}

/// The game restarts this at every shot, so the kick comes first.
std::function<TorsoPose(float)> recoil_motion() {
    return keyed<TorsoPose>({{0, holding(aiming_grip + vec3(-1, 0, 0.2F), -2, {-2, -27, 0})},
                             {0.2F, holding(aiming_grip + vec3(-2, 0, 0.7F), -7, {-6, -31, 0}, -3)},
                             {1, aiming_torso()}});
}

std::function<TorsoPose(float)> punch_motion() {
    TorsoPose wound = guarding_torso();
    wound.chest_angles = {-3, -26, 0};
    wound.right.at = {4, -11, 5.5F};
    TorsoPose struck = guarding_torso();
    struck.chest_angles = {9, 30, 0};
    struck.head_angles = {4, 4, 0};
    struck.right.at = {20, -3.5F, 8.5F};
    struck.left.at = {3.5F, 10.5F, 5};
    return keyed<TorsoPose>({{0, wound}, {0.34F, struck, Ease::steady}, {1, guarding_torso()}});
}

TorsoPose stowing_torso() {
    return {.chest_angles = {7, -14, 0},
            .head_angles = {14, -16, 0},
            .left = {{8, 6, 0}, {30, -30, 0}, left_elbow},
            .right = {{1.5F, -11, -2.5F}, {68, -8, 0}, {-1, -0.5F, -0.2F}}};
}

/// The weapon is held aside, and the left hand is free.
TorsoPose showing_off(const Limb& left, const vec3& chest, const vec3& head) {
    return {.chest_angles = chest,
            .head_angles = head,
            .left = left,
            .right = {{6.5F, -11, 1.5F}, {18, -18, 0}, right_elbow}};
}

TorsoPose wielding(const Limb& left, const vec3& chest, const vec3& head, float twirl = 0) {
    TorsoPose pose = showing_off(left, chest, head);
    pose.sword_drawn = 1;
    pose.sword_twirl = twirl;
    pose.sword_twist = 90;
    return pose;
}

/// The hand on the hilt, `drawn` units out of the scabbard. The chest is square, so that the two line up exactly.
TorsoPose at_scabbard(float drawn, float twirl) {
    const Limb hand{sheath_origin - turn(sheath_angles)[2] * drawn, sheath_angles, {0.6F, 1, 0}};
    TorsoPose pose = wielding(hand, vec3(0), {0, 0, 8}, twirl);
    pose.sword_twist = 0;
    return pose;
}

}  // namespace

TorsoPose aiming_torso() {
    return holding(aiming_grip, 0, {1, -24, 0});
}

std::vector<Clip<TorsoPose>> torso_clips(const Clip<TorsoPose>& gesture) {
    return {
        gesture,
        {"attack", 6, 20, Playback::once, recoil_motion()},
        {"attack2", 7, 18, Playback::once, punch_motion()},
        {"drop", 5, 25, Playback::once, keyed<TorsoPose>({{0, aiming_torso()}, {1, stowing_torso()}})},
        {"raise", 5, 20, Playback::once, keyed<TorsoPose>({{0, stowing_torso()}, {1, aiming_torso()}})},
        {"stand", 6, 5, Playback::loop, breathing_torso(aiming_torso())},
        {"stand2", 6, 5, Playback::loop, breathing_torso(guarding_torso())},
    };
}

Clip<TorsoPose> cheer_gesture() {
    const vec3 elbow(0, 1, -0.6F);
    const TorsoPose wound = showing_off({{8, 11, 8}, {-50, 0, 0}, elbow}, {7, -6, -3}, {10, 8, 0});
    const TorsoPose high = showing_off({{3, 14.5F, 25}, {-85, 0, -15}, elbow}, {-7, 6, 7}, {-14, 14, 8});
    const TorsoPose low = showing_off({{5, 14.5F, 16.5F}, {-85, 0, 10}, elbow}, {1, 2, 1}, {0, 8, -4});
    TorsoPose flexed = showing_off({{2, 14.5F, 18.5F}, {-90, 0, 25}, elbow}, {-7, 0, 0}, {-6, 22, 0});
    flexed.right = {{4, -15, 15}, {-62, -20, 0}, {0, -1, -0.6F}};
    TorsoPose proud = flexed;
    proud.head_angles = {-6, -22, 0};
    return {"gesture", 34, 15, Playback::once,
            keyed<TorsoPose>({{0, aiming_torso()},
                              {0.1F, wound},
                              {0.22F, high},
                              {0.32F, low},
                              {0.42F, high},
                              {0.6F, flexed},
                              {0.78F, proud},
                              {1, aiming_torso()}})};
}

Clip<TorsoPose> sword_gesture() {
    constexpr int frames = 41;
    const auto at = [](int frame) { return ratio(frame, frames - 1); };
    const vec3 elbow(0.6F, 1, 0);
    const TorsoPose reaching = showing_off({{4, 14, 17}, {-90, 0, 10}, {0.3F, 1, -0.7F}}, {0, -8, 0}, {0, 14, 4});
    const TorsoPose overhead = wielding({{3, 14, 24}, {-75, 0, -5}, elbow}, {-4, 4, 3}, {-8, 10, 0});
    const TorsoPose slashed = wielding({{16, 8, 7}, {62, -8, 0}, left_elbow}, {9, -18, 0}, {6, 0, 0});
    const Limb out{{9, 18, 10}, {0, 10, -8}, left_elbow};
    const TorsoPose ready = wielding(out, {0, 6, 0}, {0, 28, 0});
    const TorsoPose twirled = wielding(out, {0, 6, 0}, {0, 28, 0}, 360);
    const TorsoPose salute = wielding({{8, 13, 22}, {-8, 10, -10}, elbow}, {-7, 0, 5}, {-18, 20, 0}, 360);
    return {"gesture", frames, 18, Playback::once,
            keyed<TorsoPose>({{0, aiming_torso()},
                              {at(3), reaching, Ease::falling},
                              {at(6), at_scabbard(0, 0), Ease::braking},
                              {at(8), at_scabbard(9.5F, 0), Ease::falling},
                              {at(11), overhead, Ease::steady},
                              {at(14), slashed, Ease::steady},
                              {at(17), ready},
                              {at(24), twirled, Ease::steady},
                              {at(27), salute, Ease::braking},
                              {at(28), salute},
                              {at(33), at_scabbard(9.5F, 360)},
                              {at(35), at_scabbard(0, 360), Ease::steady},
                              {at(37), reaching, Ease::steady},
                              {1, aiming_torso(), Ease::braking}})};
}

}  // namespace samples
