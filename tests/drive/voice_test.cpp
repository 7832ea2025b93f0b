#include "md3/drive/built_in.h"
#include "md3/drive/drive_scene.h"
#include "md3/player/sounds.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

using Heard = std::vector<std::pair<int, std::string>>;
using testing::Pair;

Heard heard_in(int ticks, const std::function<Controls(int)>& controls_at, const vec3& start = Course().start) {
    const auto loaded = load(tiny_game());
    const World world{load_course("flat"), load_mediator({}, loaded->main_figure)};
    DrivenPlayer character = spawn(world, loaded->main_figure, start, 0);
    Heard heard;
    for (int i = 0; i < ticks; ++i) {
        tick(character, world, loaded->main_figure, controls_at(i));
        for (const std::string& sound : character.voice.sounds) heard.emplace_back(i, sound);
    }
    return heard;
}

TEST(Voice, OnlyARunHasFootstepsAndTheyComeAsTheCounterPasses64And192) {
    EXPECT_THAT(heard_in(120, [](int) { return Controls{.forward = 127}; }),
                ElementsAre(Pair(21, "footstep1"), Pair(63, "footstep2"), Pair(106, "footstep3")));
    EXPECT_THAT(heard_in(200, [](int) { return Controls{.forward = 64, .walk = true}; }), IsEmpty());
    EXPECT_THAT(heard_in(200, [](int) { return Controls{.forward = 127, .up = -127}; }), IsEmpty());
}

TEST(Voice, AJumpATauntAndEachDeathSoundOnceInTheirTick) {
    const auto controls = [](int i) {
        return Controls{.up = i >= 5 && i < 20 ? 127 : 0,
                        .gesture = i >= 100 && i < 110,
                        .die = i == 200 || i == 300,
                        .respawn = i == 250};
    };
    EXPECT_THAT(heard_in(400, controls),
                ElementsAre(Pair(5, "jump1"), Pair(100, "taunt"), Pair(200, "death1"), Pair(300, "death2")));
}

TEST(Voice, CriesGoByHealthAndComeAtMostTwiceASecond) {
    EXPECT_THAT(heard_in(200, [](int i) { return Controls{.hit = i == 0 || i == 10 || i == 70 || i == 140}; }),
                ElementsAre(Pair(0, "pain100_1"), Pair(70, "pain50_1"), Pair(140, "pain25_1")));
}

TEST(Voice, AFallSoundsByItsSpeed) {
    const auto after_fall = [](float height) {
        return heard_in(200, [](int) { return Controls(); }, {0, 0, 24 + height});
    };
    EXPECT_THAT(after_fall(150), IsEmpty());
    EXPECT_THAT(after_fall(330), ElementsAre(Pair(testing::_, "pain100_1")));
    EXPECT_THAT(after_fall(500), ElementsAre(Pair(testing::_, "fall1")));
}

TEST(Sway, FollowsTheStepCounterAndTheSpeed) {
    const Angles sway = hand_sway({.travel = {.velocity = {300, 0, 50}}, .step_counter = 128 + 63}, 0);
    EXPECT_THAT(vec3(sway.pitch, sway.yaw, sway.roll), IsNear(vec3(1.5, -3, -1.5), 0.001));
    EXPECT_NEAR(hand_sway({}, 1571).yaw, 0.4, 0.001);
}

TEST(DriveLabels, ThoseBehindAWallAreLeftOut) {
    const auto loaded = load(tiny_game());
    Course course{.brushes = {{.box = {{100, -50, 0}, {110, 50, 200}}}},
                  .labels = {{{200, 0, 50}, "behind"}, {{100, 0, 50}, "on it"}}};
    make_solid(course);
    const DrivenPlayer character =
        spawn({std::make_shared<const Course>(course), load_mediator({}, loaded->main_figure)}, loaded->main_figure,
              course.start, 0);
    const Scenery scenery = make_scenery(course);
    const Display display;
    EXPECT_THAT(drive_scene({course, scenery, display, camera_at({0, 0, 50}, {50, 0, 50}, 60), loaded->surroundings, 1},
                            loaded->main_figure, character, 1)
                    .scene.labels,
                ElementsAre(testing::Field(&Label::text, "on it")));
}

TEST(Sounds, EachSlotHasThePlayersOwnFileOrElseTheDefaultPlayers) {
    const TempFolder folder(tiny_game({{"/sound/player/tiny/taunt.ogg", "a"},
                                       {"/sound/player/sarge/taunt.wav", "b"},
                                       {"/sound/player/sarge/jump1.wav", "c"},
                                       {"/sound/player/footsteps/step2.wav", "d"}}));
    const auto loaded = load(folder.path());
    Cache cache;
    std::vector<std::string> found;
    for (const SoundSlot& slot : find_sounds(Loader(loaded->content, cache, {}), loaded->main_figure)) {
        if (slot.lookup.found) found.push_back(fmt::format("{} {}", slot.name, slot.lookup.path()));
    }
    EXPECT_THAT(found, ElementsAre("jump1 sound/player/sarge/jump1.wav", "taunt sound/player/tiny/taunt.ogg",
                                   "footstep2 sound/player/footsteps/step2.wav"));
}

TEST(Sounds, TheTimelineSoundsAnAnimationAtEachStart) {
    const auto loaded = load(tiny_game());
    const Figure& figure = loaded->main_figure;
    Playback playback{.repeat = false};
    start_at(playback, figure, {});
    std::vector<std::string> heard;
    for (const char* row : {"LEGS_JUMP", "LEGS_WALK", "TORSO_GESTURE", "BOTH_DEATH3"}) {
        pick_animation(playback, figure, row[0] == 'T' ? Channel::torso : Channel::legs, row);
        for (int frame = 0; frame < 50; ++frame) {
            const Playback before = playback;
            advance(playback, figure, 16);
            std::ranges::move(sounds_between(before, playback), std::back_inserter(heard));
        }
    }
    EXPECT_THAT(heard, ElementsAre("jump1", "taunt", "death3"));
}

}  // namespace

}  // namespace md3::test
