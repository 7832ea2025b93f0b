#include "md3/player/playback.h"

#include "tests/support/support.h"

namespace md3::test {
namespace {

struct Timeline : testing::Test {
    std::shared_ptr<const LoadedScene> loaded = load(tiny_game());
    const Figure& figure = loaded->main_figure;
    Playback playback;

    void SetUp() override { start_at(playback, figure, {.legs = "run"}); }
    void play(int milliseconds) {
        for (int i = 0; i < milliseconds / 10; ++i) advance(playback, figure, 10);
    }
    [[nodiscard]] FigurePose pose() const { return pose_of(playback, figure); }
};

TEST_F(Timeline, ShowsWhatTheCommandLineShowsAtThatTime) {
    playback.speed = 0.5F;
    play(260);
    EXPECT_EQ(pose().legs, pose_at(figure, {.legs = "run", .time = 130}).legs);
}

TEST_F(Timeline, ASwitchFinishesItsBlendAndThenBlendsIn) {
    play(50);
    pick_animation(playback, figure, Channel::legs, "swim");
    play(20);
    EXPECT_EQ(pose().legs, (FrameBlend{16, 17, 0.7F}));
    play(80);
    EXPECT_EQ(pose().legs, (FrameBlend{17, 20, 0.5F}));
    EXPECT_EQ(playback.torso.animation, "TORSO_STAND");
}

TEST_F(Timeline, ADeathTakesBothPartsAndLeavingItFreesBoth) {
    seek(playback, figure, Channel::torso, 30);
    pick_animation(playback, figure, Channel::torso, "death2");
    play(250);
    EXPECT_EQ(pose().legs, pose().torso);
    pick_animation(playback, figure, Channel::legs, "walk");
    EXPECT_EQ(playback.torso.animation, "TORSO_STAND");
}

TEST_F(Timeline, AOneShotRepeatsOnlyIfAsked) {
    for (const bool repeat : {false, true}) {
        start_at(playback, figure, {.torso = "gesture"});
        playback.repeat = repeat;
        play(900);
        EXPECT_EQ(pose().torso.old_frame, repeat ? 12 : 13);
    }
}

TEST_F(Timeline, StepsByWholeFramesAndCanShowThemUnblended) {
    play(30);
    playback.blending = false;
    EXPECT_EQ(pose().legs, (FrameBlend{16, 16, 1}));
    step(playback, figure, 1);
    EXPECT_FALSE(playback.playing);
    EXPECT_EQ(pose().legs.frame, 17);
    playback.legs.raw_frame = 0;
    step(playback, figure, -1);
    EXPECT_EQ(pose().legs.frame, 35);
}

TEST_F(Timeline, AsInTheGameTheLegsShuffleRound) {
    start_at(playback, figure, {});
    set_look_mode(playback, LookMode::as_in_game);
    playback.look.yaw = 120;
    play(150);
    EXPECT_EQ(playback.legs.clock.animation, "LEGS_TURN");
    play(1000);
    EXPECT_EQ(playback.legs.clock.animation, "LEGS_IDLE");
    EXPECT_NEAR(pose().angles.legs.yaw, 120, 0.02);
}

TEST_F(Timeline, EachAttackFlashesOnceAndTheBarrelCoastsToRest) {
    pick_animation(playback, figure, Channel::torso, "attack");
    std::vector<int> frames_at_flash;
    for (int i = 0; i < 24; ++i) {
        advance(playback, figure, 50);
        if (pose().flash)
            frames_at_flash.push_back(pose().torso.blend < 1 ? pose().torso.old_frame : pose().torso.frame);
    }
    EXPECT_THAT(frames_at_flash, ElementsAre(14, 14, 14, 14, 14))
        << "one every 250 ms, each on the attack's first frame";
    EXPECT_EQ(playback.barrel_speed, 0.9F);
    pick_animation(playback, figure, Channel::torso, "stand");
    play(500);
    EXPECT_NEAR(playback.barrel_speed, 0.45, 0.001);
    play(520);
    EXPECT_EQ(playback.barrel_speed, 0);
}

}  // namespace
}  // namespace md3::test
