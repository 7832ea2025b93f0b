#include "md3/drive/built_in.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

/// Has every animation but "missing", each 100 ms long, and notes what it is told.
struct Notebook : AnimationPlayer {
    [[nodiscard]] std::optional<Milliseconds> length(Channel /*part*/, std::string_view animation) const override {
        return animation == "missing" ? std::nullopt : std::optional<Milliseconds>(100);
    }
    void play(Channel part, const Play& play) override { (part == Channel::legs ? legs : torso) = play; }
    Play legs, torso;
};

struct Mediating : testing::Test {
    bool ask(std::string_view action) { return request(mediator, player, action, &history); }
    void wait(Milliseconds time) {
        pass_time(mediator, player, time);
        update(mediator, player, &history);
    }

    Mediator mediator = make_mediator(std::make_shared<const MediatorRules>(read_mediator(R"(
        input movement still run back
        action idle legs level 0 always
            when movement=run play missing or run rate 2
            when movement=back play back rate -1 loop
            play idle
        action jump legs level 1 lock 300 restart
            when movement=still,run play jump
        action kick legs level 2 lock animation
            play kick rate 0.5
        action wave torso level 1 lock 300
            play wave
        action die both level 3 lock forever
            play death
        action revive both level 0 lock 0 forced
            keep
        transition run idle via skid
        transition * back via missing)",
                                                                                          {})));
    Notebook player;
    History history;
};

TEST_F(Mediating, TheDefaultActionFollowsTheInputsWithoutRestarting) {
    wait(8);
    const bool toggle = player.legs.toggle;
    wait(8);
    EXPECT_EQ(std::pair(player.legs.animation, player.legs.toggle), std::pair(std::string("idle"), toggle));
    mediator.inputs[0] = 1;
    wait(8);
    EXPECT_EQ(std::tuple(player.legs.animation, player.legs.toggle, player.legs.rate), std::tuple("run", !toggle, 2));
}

TEST_F(Mediating, OnlyAHigherLevelBreaksALockUntilItExpires) {
    EXPECT_TRUE(ask("jump"));
    EXPECT_FALSE(ask("jump"));
    EXPECT_EQ(history.back().reason, "level 1 is not above jump's lock at level 1");
    EXPECT_TRUE(ask("wave")) << "the other channel is free";
    wait(299);
    EXPECT_EQ(player.legs.animation, "jump");
    wait(1);
    EXPECT_EQ(player.legs.animation, "idle");

    EXPECT_TRUE(ask("jump") && ask("kick"));
    EXPECT_EQ(history.back().reason, "kick: level 2 is above jump's lock at level 1");
    EXPECT_EQ(mediator.channel(Channel::legs).lock_left, 200);
}

TEST_F(Mediating, BothChannelsAreTakenTogetherAndOnlyForceEndsForever) {
    EXPECT_TRUE(ask("wave") && ask("die"));
    wait(1000000);
    EXPECT_FALSE(ask("kick") || ask("wave") || ask("die"));
    EXPECT_EQ(player.torso.animation, "death");
    EXPECT_TRUE(ask("revive"));
    EXPECT_EQ(history.back().reason, "forced through die's lock at level 3");
    wait(8);
    EXPECT_EQ(player.legs.animation, "idle");
}

TEST_F(Mediating, AnActionWithNoFittingRuleTakesNoLock) {
    mediator.inputs[0] = 2;
    EXPECT_FALSE(ask("jump") || ask("unknown"));
    EXPECT_EQ(mediator.channel(Channel::legs).lock_left, 0);
}

TEST_F(Mediating, ATransitionPlaysOnceInBetweenIfThePerformerHasIt) {
    mediator.inputs[0] = 1;
    wait(8);
    mediator.inputs[0] = 0;
    wait(8);
    wait(99);
    EXPECT_EQ(std::pair(player.legs.animation, player.legs.looping),
              std::pair(std::string("skid"), std::optional(false)));
    wait(1);
    EXPECT_EQ(player.legs.animation, "idle");
    mediator.inputs[0] = 2;
    wait(8);
    EXPECT_EQ(std::tuple(player.legs.animation, player.legs.rate, player.legs.looping), std::tuple("back", -1, true));
}

TEST_F(Mediating, CharactersShareRulesButNoStateAndRepeatsAreOneEntry) {
    Mediator other = make_mediator(mediator.rules);
    ask("die");
    EXPECT_TRUE(request(other, player, "jump"));
    for (int i = 0; i < 100; ++i) wait(8);
    ASSERT_EQ(history.size(), 2);
    EXPECT_EQ(std::tuple(history[1].won, history[1].from, history[1].until), std::tuple(false, 8, 800));
}

TEST(MediatorFile, AnErrorNamesTheLineAndTheExampleLoads) {
    const auto error = [](const std::string& line) {
        return error_of([&] { read_mediator("action a legs level 0\n" + line, character_inputs()); });
    };
    EXPECT_THAT(error("when medium=lava play x"), AllOf(HasSubstr("line 2: "), HasSubstr("value of medium")));
    EXPECT_THAT(error("when moevment=run play x"), AllOf(HasSubstr("line 2: "), HasSubstr("movement")));
    EXPECT_EQ(error("when medium=air"), "line 2: the line ends where 'play' or 'keep' should be");
    EXPECT_EQ(error("action a torso level 1"), "line 2: 'a' is there already");
    EXPECT_EQ(error("transition a b c"), "line 2: expected 'via', not 'c'");
    EXPECT_EQ(error("keep it"), "line 2: 'it' was not expected here");
    EXPECT_EQ(load_mediator(utf8_of(samples() / "drive/lively.mediator"), {})->transitions.size(), 2);
}

}  // namespace

}  // namespace md3::test
