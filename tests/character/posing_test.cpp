#include <random>
#include "md3/character/copied_pose.h"
#include "tests/support/biped_maker.h"

namespace md3::test {
namespace {

vec3 any_direction(std::mt19937& random) {
    std::normal_distribution<float> any;
    return unit({any(random), any(random), any(random)});
}

Posing posing_of(const Trial& trial, std::string_view row, std::size_t frame = 0) {
    return {trial.body().biped, trial.row(row).frames[frame]};
}

/// By the character's own joints, which move its mesh.
void expect_no_stretch(const Posing& posing) {
    const BodyFrame frame = posing.frame();
    for (std::size_t node = 0; node < frame.nodes.size(); ++node) {
        const Node& joint = posing.biped.skeleton.nodes[node];
        if (joint.parent.value_or(0) == 0) continue;
        const auto length_in = [&](const BodyFrame& one) {
            return glm::distance(joint_in(posing.biped, one, node).origin,
                                 joint_in(posing.biped, one, *joint.parent).origin);
        };
        EXPECT_NEAR(length_in(frame), length_in(posing.base), 0.002) << joint.name;
        EXPECT_NEAR(glm::determinant(frame.nodes[node]), 1, 0.001) << joint.name;
    }
}

TEST(Posing, AGoalWithinReachIsMetAndNoneStretchesABone) {
    const Trial trial;
    std::mt19937 random(1);
    for (const motion::Limb& limb : motion::all_limbs) {
        for (const char* row : {limb.is_arm() ? "TORSO_STAND" : "LEGS_RUN", "BOTH_DEATH1"}) {
            for (std::size_t i = 0; i < 40; ++i) {
                Posing posing = posing_of(trial, row, i % trial.row(row).frames.size());
                const auto at = [&](Bone bone) { return trial.place(posing.frame(), bone); };
                const float reach =
                    glm::distance(at(limb.upper), at(limb.lower)) + glm::distance(at(limb.lower), at(limb.end));
                const float share = std::uniform_real_distribution(0.2F, 1.4F)(random);
                const vec3 goal = at(limb.upper) + any_direction(random) * reach * share;
                if (!limb.is_arm() && goal.z < posing.biped.body.ankle_z) continue;
                drag_handle(posing, {limb.end}, goal);
                posing.change = rounded(posing.change);
                EXPECT_NEAR(glm::distance(at(limb.end), goal), std::max(share - 1, 0.0F) * reach, 0.05) << row << i;
                expect_no_stretch(posing);
            }
        }
    }
}

TEST(Posing, PinnedFeetStayHoweverFarTheHipsArePulled) {
    std::mt19937 random(2);
    for (const bool has_feet_on_root : {false, true}) {
        const Trial trial("", biped_gltf({.has_feet_on_root = has_feet_on_root}));
        for (int i = 0; i < 60; ++i) {
            Posing posing = posing_of(trial, "LEGS_IDLE");
            const vec3 hips = trial.place(posing.base, Bone::hips);
            const vec3 goal = hips + (i == 0 ? vec3(2, 1, -6) : any_direction(random) * 14.0F);
            drag_handle(posing, {Bone::hips}, goal);
            if (i == 0) {
                EXPECT_LT(glm::distance(trial.place(posing.frame(), Bone::hips), goal), 0.05);
            }
            turn_handle(posing, {Bone::hips}, motion::rotation_of(any_direction(random) * 25.0F));
            for (const Bone foot : {Bone::left_foot, Bone::right_foot}) {
                EXPECT_LT(glm::distance(trial.place(posing.frame(), foot), trial.place(posing.base, foot)), 0.05) << i;
                EXPECT_LT(degrees_between(posing.frame().bones[foot].axes, posing.base.bones[foot].axes), 0.1);
            }
            expect_no_stretch(posing);
        }
    }
}

TEST(Posing, WithoutKneesTheHipsOnlySwayOverPinnedFeet) {
    const Trial trial(
        "",
        biped_gltf({.names = "Hips Spine Chest Neck Head Thigh.{0} - - Collar.{0} UpperArm.{0} Forearm.{0} Hand.{0}"}));
    ASSERT_TRUE(trial.body().biped.body.is_missing[Bone::left_shin]);
    Posing posing = posing_of(trial, "LEGS_IDLE");
    drag_handle(posing, {Bone::hips}, trial.place(posing.base, Bone::hips) + vec3(5, 0, -10));
    EXPECT_GT(trial.place(posing.frame(), Bone::hips).x, trial.place(posing.base, Bone::hips).x + 2);
    for (const Bone foot : {Bone::left_foot, Bone::right_foot})
        EXPECT_LT(glm::distance(trial.place(posing.frame(), foot), trial.place(posing.base, foot)), 0.1);
}

TEST(Posing, FreeFeetGoWithTheHipsAndAPinnedHandWithTheWeapon) {
    const Trial trial;
    Posing legs = posing_of(trial, "LEGS_IDLE");
    legs.pins.feet = false;
    drag_handle(legs, {Bone::hips}, trial.place(legs.base, Bone::hips) + vec3(0, 0, 9));
    EXPECT_NEAR(trial.place(legs.frame(), Bone::left_foot).z, trial.place(legs.base, Bone::left_foot).z + 9, 0.01);

    Posing torso = posing_of(trial, "TORSO_STAND");
    const auto apart = [&] {
        return glm::distance(trial.place(torso.frame(), Bone::left_hand), trial.place(torso.frame(), Bone::right_hand));
    };
    const float held = apart();
    drag_handle(torso, {Bone::right_hand}, trial.place(torso.base, Bone::right_hand) + vec3(0, 1, 9));
    EXPECT_GT(apart(), held + 3);
    torso.pins.hand = true;
    EXPECT_NEAR(apart(), held, 0.5);
}

TEST(Posing, AnElbowSwingsRoundAndLeavesTheHandWhereItIs) {
    const Trial trial;
    Posing posing = posing_of(trial, "TORSO_STAND");
    const vec3 elbow = trial.place(posing.base, Bone::right_forearm);
    drag_handle(posing, {Bone::right_forearm}, elbow + vec3(0, -6, 8));
    EXPECT_GT(trial.place(posing.frame(), Bone::right_forearm).z, elbow.z + 3);
    EXPECT_LT(glm::distance(trial.place(posing.frame(), Bone::right_hand), trial.place(posing.base, Bone::right_hand)),
              0.01);
    expect_no_stretch(posing);
}

TEST(Posing, WhatCannotMoveTurnsTowardTheGoal) {
    const Trial trial("", biped_gltf({.has_chains = true}));
    for (const PoseHandle& handle :
         {PoseHandle{Bone::chest}, {Bone::head}, {Bone::hips, "Tail.1"}, {Bone::chest, "Collar.R"}}) {
        Posing posing = posing_of(trial, "BOTH_DEATH1");
        const vec3 goal = handle_place(posing.biped, posing.base, handle) + vec3(1, 3, 1);
        drag_handle(posing, handle, goal);
        const vec3 pivot = handle_pivot(posing.biped, posing.frame(), handle).origin;
        EXPECT_GT(glm::dot(unit(handle_place(posing.biped, posing.frame(), handle) - pivot), unit(goal - pivot)),
                  0.999);
        expect_no_stretch(posing);
        // The weapon's tag hangs on the bone, and the hand's mesh on the joint.
        EXPECT_LT(glm::distance(trial.place(posing.frame(), Bone::right_hand),
                                joint_in(posing.biped, posing.frame(), *find_joint(posing.biped, "Hand.R")).origin),
                  0.01);
    }
}

TEST(Posing, APastedPoseLooksTheSameOverAnotherClipAndAMirroredOneLikeItsImage) {
    const Trial trial;
    for (const auto& [from, to, channel] :
         {std::tuple{"LEGS_WALKCR", "LEGS_RUN", Channel::legs}, {"TORSO_GESTURE", "TORSO_ATTACK2", Channel::torso}}) {
        const Posing source = posing_of(trial, from, 9);
        const CopiedPose copied = copy_pose(source, channel);
        Posing pasted = posing_of(trial, to, 2);
        Posing image = source;
        paste_pose(pasted, copied, channel);
        paste_pose(image, mirrored(source.biped, copied), channel);
        for (const auto& [left, right] : {channel == Channel::legs ? motion::both_legs : motion::both_arms}) {
            for (const auto part : {&motion::Limb::lower, &motion::Limb::end}) {
                const vec3 wanted = trial.place(source.base, left.*part);
                EXPECT_LT(glm::distance(trial.place(pasted.frame(), left.*part), wanted), 0.3) << from;
                EXPECT_LT(glm::distance(trial.place(image.frame(), right.*part), wanted * vec3(1, -1, 1)), 0.3) << from;
            }
        }
        EXPECT_THAT(error_of([&, other = channel == Channel::legs ? Channel::torso : Channel::legs] {
                        paste_pose(pasted, copied, other);
                    }),
                    HasSubstr("which this row does not move"));
    }
}

TEST(Posing, AMirroredArmNeedsLittleSwingWhereverItsHandIs) {
    // A large swing would take the elbow over the top on its way to the key.
    const Trial trial("row TORSO_GESTURE still 9\n");
    std::mt19937 random(3);
    for (int i = 0; i < 100; ++i) {
        const vec3 way = any_direction(random);
        const vec3 reach = vec3(way.x, std::abs(way.y), way.z) * std::uniform_real_distribution(5.0F, 25.0F)(random);
        Posing posing = posing_of(trial, "TORSO_GESTURE");
        drag_handle(posing, {Bone::left_hand}, trial.place(posing.base, Bone::left_arm) + reach);
        paste_pose(posing, mirrored(posing.biped, copy_pose(posing, Channel::torso)), Channel::torso);
        for (const Bone hand : {Bone::left_hand, Bone::right_hand})
            EXPECT_LT(std::abs(rounded(posing.change).bones[hand].bend), 45) << i;
    }
}

}  // namespace

}  // namespace md3::test
