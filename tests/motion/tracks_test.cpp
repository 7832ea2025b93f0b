#include <gtest/gtest.h>

#include "md3/motion/keys.h"

namespace md3::motion {
namespace {

constexpr RowTiming eleven_frames{11};

void key_turn(RowKeys& keys, int frame, Bone bone, float yaw) {
    const PoseChange before = change_at(keys, eleven_frames, frame);
    PoseChange after = before;
    after.bones[bone].turn.y = yaw;
    key_change(keys, eleven_frames, frame, before, after);
}

float yaw_at(const RowKeys& keys, int frame, Bone bone) {
    return change_at(keys, eleven_frames, frame).bones[bone].turn.y;
}

TEST(Tracks, AKeyOnTheHeadLeavesTheHandsAlone) {
    RowKeys keys;
    key_turn(keys, 0, Bone::left_hand, 10);
    key_turn(keys, 10, Bone::left_hand, 90);
    const RowKeys hands_only = keys;
    key_turn(keys, 2, Bone::head, 30);
    for (int frame = 0; frame < eleven_frames.frames; ++frame) {
        EXPECT_EQ(yaw_at(keys, frame, Bone::left_hand), yaw_at(hands_only, frame, Bone::left_hand));
        EXPECT_EQ(yaw_at(keys, frame, Bone::head), 30);
    }
}

TEST(Tracks, SeveralKeysMoveAtOnceAndLeaveTheOtherTracks) {
    RowKeys keys;
    key_turn(keys, 2, Bone::left_hand, 20);
    key_turn(keys, 4, Bone::left_hand, 40);
    const Tracks hand = keys.keys.begin()->second.tracks;
    key_turn(keys, 2, Bone::head, 5);
    key_turn(keys, 6, Bone::head, 15);

    EXPECT_EQ(shift_keys(keys, eleven_frames, {{2, hand}, {4, hand}}, 2, false), (KeySelection{{4, hand}, {6, hand}}));
    EXPECT_EQ(yaw_at(keys, 4, Bone::left_hand), 20);
    EXPECT_EQ(yaw_at(keys, 6, Bone::left_hand), 40);
    EXPECT_EQ(yaw_at(keys, 2, Bone::head), 5);
    EXPECT_EQ(yaw_at(keys, 6, Bone::head), 15);

    erase_keys(keys, eleven_frames, {{4, hand}, {6, hand}});
    EXPECT_EQ(keys.keys.size(), 2);
    EXPECT_EQ(yaw_at(keys, 5, Bone::left_hand), 0);
}

TEST(Tracks, OnAnArcAHandKeepsItsDistanceFromTheShoulder) {
    PerBone<vec3> reaches;
    reaches[Bone::left_hand] = {0, 0, -10};
    RowKeys keys{.keys = {{0.0F, {}}, {1.0F, {}}}};
    keys.keys[1].change.bones[Bone::left_hand].move = {10, 0, 10};
    const auto midway = [&] {
        return glm::length(reaches[Bone::left_hand] +
                           change_at(keys, eleven_frames, 5, reaches).bones[Bone::left_hand].move);
    };
    EXPECT_NEAR(midway(), 7.07, 0.01);
    keys.has_arcs = true;
    EXPECT_NEAR(midway(), 10, 0.01);
}

}  // namespace
}  // namespace md3::motion
