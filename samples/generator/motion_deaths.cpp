#include "samples/generator/motion.h"

namespace samples {
namespace {

constexpr int death_frames = 17;
constexpr float resting_hand_z = floor_z + 2.4F;

/// Both arms alike. `left` is mirrored for the right.
TorsoPose flailing(const Limb& left, const vec3& chest, const vec3& head) {
    const vec3 mirror(1, -1, 1);
    return {.chest_angles = chest,
            .head_angles = head,
            .left = left,
            .right = {left.at * mirror, left.angles * vec3(1, -1, -1), left.bend * mirror}};
}

/// Lays the hands flat on the floor, at an x and y in the space of the legs.
BodyPose sprawled(const LegsPose& legs, const vec3& head, const vec2& left, const vec2& right) {
    const Transform torso = torso_place(solve(legs));
    const Transform to_torso = inverse_of(torso);
    const auto hand = [&](const vec2& spot, float side) {
        const vec3 at = to_torso * vec3(spot, resting_hand_z);
        const float raised = glm::degrees(std::atan2(at.z - shoulder_joint.z, std::abs(at.y) - shoulder_joint.y));
        return Limb{at, {-raised, side * 90, 0}, {at.x / 12, side * 0.3F, -1}};
    };
    return {legs, {.head_angles = head, .left = hand(left, 1), .right = hand(right, -1)}};
}

LegsPose legs_on_back(float x) {
    return {.pelvis = {x, 0, -19},
            .pelvis_angles = {-76, 0, 0},
            .left = {{x + 18.5F, 8, -20.6F}, {-72, 0, -22}, {0, 0.3F, 1}},
            .right = {{x + 18.5F, -8, -20.6F}, {-72, 0, 22}, {0, -0.3F, 1}},
            .cape_lift = -4};
}

BodyPose alive() {
    return {standing_legs(), aiming_torso()};
}

std::function<BodyPose(float)> blown_backward() {
    BodyPose hit{standing_legs(), flailing({{11, 11, 9}, {-20, 15, 0}, {0, 1, -1}}, {-10, 0, 0}, {12, 0, 0})};
    hit.legs.pelvis = {-4, 0, -1};
    hit.legs.pelvis_angles.x = -14;
    const BodyPose flying{{.pelvis = {-9, 0, -1},
                           .pelvis_angles = {-58, 0, 0},
                           .left = {{8, 6, -4}, {-45, 0, 0}, {0.3F, 0, 1}},
                           .right = {{4, -6, -11}, {-15, 0, 0}, {0.6F, 0, 1}},
                           .cape_lift = -12,
                           .cape_flutter = 8},
                          flailing({{9, 16, 17}, {-45, 40, 0}, {0, 1, -1}}, {-5, 0, 0}, {-14, 0, 0})};
    LegsPose legs = legs_on_back(-11);
    legs.right = {{2, -6, ankle_z}, {0, -15, 0}, {0, -0.4F, 1}};
    const BodyPose still = sprawled(legs, {-24, 28, 0}, {-31, 20}, {-17, -20});
    BodyPose landed = sprawled(legs, {-12, 0, 0}, {-28, 21}, {-22, -21});
    landed.legs.left.at = {3, 7, -7};
    landed.legs.right.at = {3, -6, -10};
    landed.legs.right.angles.x = -60;
    BodyPose bounced = blend(landed, still, 0.4F);
    bounced.legs.pelvis.z += 2;
    bounced.legs.pelvis_angles.x += 5;
    return keyed<BodyPose>({{0, alive()},
                            {0.125F, hit, Ease::steady},
                            {0.35F, flying, Ease::braking},
                            {0.625F, landed, Ease::falling},
                            {0.75F, bounced, Ease::braking},
                            {1, still}});
}

std::function<BodyPose(float)> toppled_forward() {
    BodyPose clutching{standing_legs(), flailing({{7.5F, 3, 4}, {0, -65, 0}, {0, 1, -0.6F}}, {12, 0, 0}, {24, 0, 0})};
    clutching.legs.pelvis = {-2, 0, -3};
    const BodyPose kneeling{{.pelvis = {2, 0, -11},
                             .pelvis_angles = {6, 0, 0},
                             .left = {{-5, 5, ankle_z}, {75, 0, 0}, {1, 0.1F, -0.4F}},
                             .right = {{-5, -5, ankle_z}, {75, 0, 0}, {1, -0.1F, -0.4F}},
                             .cape_lift = 34},
                            flailing({{4, 11, -3}, {65, 10, 0}, {-1, 0.5F, 0}}, {-4, 0, 0}, {-18, 0, 6})};
    BodyPose swaying = kneeling;
    swaying.legs.pelvis = {4.5F, 0, -11.2F};
    swaying.legs.pelvis_angles.x = 22;
    swaying.torso.head_angles = {12, 0, -5};
    const LegsPose prone{.pelvis = {10, 0, -18.6F},
                         .pelvis_angles = {87, 0, 0},
                         .left = {{-8.5F, 8, -20}, {140, 0, 0}, {0, 1, -0.6F}},
                         .right = {{-9.5F, -6, -20}, {150, 0, 0}, {0, -0.4F, -1}},
                         .cape_lift = -6};
    const BodyPose still = sprawled(prone, {-12, 55, 0}, {33, 17}, {14, -16});
    BodyPose landed = sprawled(prone, {-26, 25, 0}, {31, 18}, {19, -18});
    landed.legs.cape_lift = 50;
    landed.legs.left.at.z = landed.legs.right.at.z = -17;
    BodyPose kicked = blend(landed, still, 0.5F);
    kicked.legs.left.at = {-4, 7, -11};
    kicked.legs.right.at = {-6, -6, -13};
    return keyed<BodyPose>({{0, alive()},
                            {0.16F, clutching, Ease::braking},
                            {0.375F, kneeling, Ease::falling},
                            {0.53F, swaying, Ease::falling},
                            {0.75F, landed, Ease::falling},
                            {0.85F, kicked, Ease::braking},
                            {1, still}});
}

std::function<BodyPose(float)> spun_round() {
    const TorsoPose whirling = flailing({{2, 21, 9}, {5, 75, 0}, {-1, 0, -0.6F}}, {-6, 14, 6}, {-12, 25, 12});
    BodyPose reeling{standing_legs(), whirling};
    reeling.legs.heading = 110;
    reeling.legs.pelvis_angles = {-6, 0, 10};
    reeling.legs.left = {{6, 9, -13}, {-10, 20, 0}, {1, 0.4F, 0.4F}};
    reeling.legs.cape_lift = 60;
    BodyPose dizzy{standing_legs(), flailing({{7, 15, 1}, {35, 35, 0}, {-1, 0.5F, -0.6F}}, {5, -8, -8}, {8, -15, -16})};
    dizzy.legs.heading = 215;
    dizzy.legs.pelvis = {-2, 0, -4};
    dizzy.legs.pelvis_angles = {-8, 0, -7};
    dizzy.legs.cape_lift = 35;
    BodyPose seated{legs_on_back(-7), flailing({{9, 14, 9}, {-15, 25, 0}, {0, 1, -1}}, {12, 0, 0}, {24, 0, 8})};
    seated.legs.pelvis_angles.x = -16;
    seated.legs.cape_lift = 70;
    BodyPose still = sprawled(legs_on_back(-7), {-25, -24, 0}, {-23, 22}, {-27, -21});
    seated.legs.heading = still.legs.heading = 235;
    BodyPose landed = still;
    landed.torso.head_angles = {-10, 0, 0};
    landed.legs.left.at += vec3(-1, 0, 6);
    landed.legs.right.at += vec3(-2, 0, 8);
    return keyed<BodyPose>({{0, alive()},
                            {0.23F, reeling, Ease::steady},
                            {0.46F, dizzy, Ease::steady},
                            {0.65F, seated, Ease::falling},
                            {0.875F, landed, Ease::falling},
                            {1, still}});
}

}  // namespace

std::vector<Clip<BodyPose>> death_clips() {
    return {
        {"death1", death_frames, 16, Playback::once, blown_backward()},
        {"death2", death_frames, 12, Playback::once, toppled_forward()},
        {"death3", death_frames, 12, Playback::once, spun_round()},
    };
}

}  // namespace samples
