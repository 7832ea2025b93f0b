#include <random>

#include "md3/format/row_names.h"
#include "md3/motion/built_in.h"
#include "md3/motion/reaching.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

using motion::Bone;

float bone_length(const motion::Humanoid& body, const motion::SkinningTransforms& pose, Bone from, Bone to) {
    return glm::distance(motion::place_of(body, pose, from), motion::place_of(body, pose, to));
}

/// The standard body, scaled about its ankles.
motion::Humanoid body_scaled_by(float scale) {
    motion::Humanoid body = motion::standard::body();
    const vec3 ankles(0, 0, motion::standard::ankle_z);
    for (vec3& place : body.places.all) place = ankles + (place - ankles) * scale;
    for (vec3& grip : body.grips) grip = ankles + (grip - ankles) * scale;
    return body;
}

motion::Posture walking_posture(float time) {
    return motion::posture_at(*motion::find_clip(motion::built_in(), row_name::legs_walk), time);
}

TEST(InverseKinematics, ALegMeetsAnyTargetInReachWithItsKneeTowardTheBendAndNoBoneStretched) {
    const motion::Humanoid body = motion::standard::body();
    const vec3 hip = body.places[Bone::left_thigh];
    std::mt19937 random(5);
    std::uniform_real_distribution<float> sideways(-8, 8);
    std::uniform_real_distribution<float> down(-16, -5);
    for (int round = 0; round < 100; ++round) {
        const vec3 goal = hip + vec3{sideways(random), sideways(random), down(random)};
        motion::SkinningTransforms pose;
        motion::reach(body, pose, motion::left_leg, {.end = {goal}, .bend = {1, 0, 0}});
        EXPECT_THAT(motion::place_of(body, pose, Bone::left_foot), IsNear(goal, 0.01F));
        EXPECT_THAT(motion::place_of(body, pose, Bone::left_thigh), IsNear(hip, 0.001F));
        EXPECT_NEAR(bone_length(body, pose, Bone::left_thigh, Bone::left_shin), motion::standard::leg_bone, 0.01);
        EXPECT_NEAR(bone_length(body, pose, Bone::left_shin, Bone::left_foot), motion::standard::leg_bone, 0.01);
        EXPECT_GT(motion::place_of(body, pose, Bone::left_shin).x, (hip.x + goal.x) / 2);
    }
}

TEST(InverseKinematics, ALegPointsAtATargetThatIsOutOfReach) {
    const motion::Humanoid body = motion::standard::body();
    const vec3 hip = body.places[Bone::right_thigh];
    const vec3 direction(0.6F, 0, -0.8F);
    motion::SkinningTransforms pose;
    motion::reach(body, pose, motion::right_leg, {.end = {hip + 100.0F * direction}});
    EXPECT_THAT(motion::place_of(body, pose, Bone::right_foot),
                IsNear(hip + 2 * motion::standard::leg_bone * direction, 0.1F));
}

TEST(InverseKinematics, AFootRestsOnTheFloorInsteadOfPassingThroughIt) {
    motion::Humanoid body = motion::standard::body();
    const vec3 ankle = body.places[Bone::left_foot];
    body.hulls[Bone::left_foot] = {{ankle.x, ankle.y, motion::floor_z}};
    motion::SkinningTransforms pose;
    pose[Bone::left_thigh].origin.z = -8;
    motion::reach(body, pose, motion::left_leg, {.end = {ankle - vec3(0, 0, 5)}});
    EXPECT_NEAR(motion::lowest_of(body, pose, Bone::left_foot), motion::floor_z, 0.02);
}

TEST(InverseKinematics, AnArmPutsItsGripOnTheTargetAtTheTargetsAngles) {
    const motion::Humanoid body = motion::standard::body();
    const Transform weapon{body.places[Bone::right_arm] + vec3(10, 3, -4), motion::rotation_of({10, 20, 30})};
    motion::SkinningTransforms pose;
    motion::reach(body, pose, motion::right_arm, {.end = weapon, .bend = {0, -1, -1}});
    const Transform grip = motion::grip_of(body, pose, motion::right_arm);
    EXPECT_THAT(grip.origin, IsNear(weapon.origin, 0.01F));
    EXPECT_THAT(motion::angles_in(grip.axes), IsNear(vec3(10, 20, 30), 0.1F));
}

TEST(Retargeting, APostureComesBackFromABodyOfAnySize) {
    for (const float scale : {0.6F, 1.0F, 1.4F}) {
        const motion::Humanoid body = body_scaled_by(scale);
        for (const float time : {0.1F, 0.35F, 0.8F}) {
            const motion::Posture walking = walking_posture(time);
            const motion::Posture back = motion::posture_of(body, motion::solve(body, walking));
            EXPECT_THAT(back.pelvis, IsNear(walking.pelvis, 0.01F));
            for (std::size_t side = 0; side < 2; ++side)
                EXPECT_THAT(back.feet[side].at, IsNear(walking.feet[side].at, 0.1F)) << scale << " at " << time;
        }
    }
}

TEST(Retargeting, AStrideIsInProportionToTheLegs) {
    const auto stride = [](float scale) {
        const motion::Humanoid body = body_scaled_by(scale);
        const motion::SkinningTransforms pose = motion::solve(body, walking_posture(0));
        return motion::place_of(body, pose, Bone::left_foot).x - motion::place_of(body, pose, Bone::right_foot).x;
    };
    EXPECT_GT(stride(1), 10);
    EXPECT_NEAR(stride(0.5F), stride(1) / 2, 0.05);
}

}  // namespace
}  // namespace md3::test
