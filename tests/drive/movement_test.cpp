#include <fmt/core.h>
#include "md3/drive/built_in.h"
#include "md3/drive/recording.h"
#include "tests/support/support.h"
#include "tests/support/traces.h"

namespace md3::test {
namespace {

std::vector<Controls> controls_in(std::string_view bytes) {
    const MediatorRules rules = read_mediator(built_in_text("player.mediator"), character_inputs());
    return read_controls(bytes, &rules);
}

const std::string flat_floor = "solid -2048 -2048 -64 2048 2048 0\n";
const std::string ladder_world = flat_floor + "solid 40 -128 0 256 128 96\nladder 32 -24 0 40 24 96\n";

struct Driven {
    explicit Driven(const std::string& course, const std::string& model = "rivet", bool mended = true)
        : loaded(load(samples(), {.model = read_model_ref(model)})),
          recording(
              {std::make_shared<const Course>(read_course(course)), load_mediator({}, loaded->main_figure), mended},
              loaded->main_figure) {}

    void hold(const Controls& controls, int ticks) {
        for (int i = 0; i < ticks; ++i) recording.record(loaded->main_figure, controls);
    }
    [[nodiscard]] vec3 origin() const { return recording.character().mover.travel.origin; }
    [[nodiscard]] const Play& playing(Channel part = Channel::legs) const {
        return recording.character().mediator.channel(part).playing;
    }
    [[nodiscard]] float legs_frame() const {
        const FrameBlend frames = pose_of(recording.character(), loaded->main_figure, 0).legs;
        return glm::mix(static_cast<float>(frames.old_frame), static_cast<float>(frames.frame), frames.blend);
    }

    std::shared_ptr<const LoadedScene> loaded;
    Recording recording;
};

TEST(Traces, MovementAndItsAnimationsAreTheGames) {
    SKIP_WITHOUT(reference("traces"));
    const std::map<std::string, std::string> worlds{
        {"move-crouch", flat_floor + "solid 32 -64 48 40 64 96"},
        {"move-stairs", flat_floor +
                            "solid 48 -128 0 512 128 16\nsolid 80 -128 0 512 128 32\nsolid 112 -128 0 512 128 48\n"
                            "solid 144 -128 0 512 128 64"},
        {"move-wall", flat_floor + "solid 64 -512 0 96 512 128\nsolid -512 144 0 64 176 128"},
        {"move-ledge", "solid -256 -256 -96 32 256 0\nsolid -2048 -2048 -160 2048 2048 -96"},
        {"move-swim",
         "solid -512 -512 -192 512 512 -128\nsolid 144 -512 -128 512 512 0\n"
         "water -512 -512 -128 144 512 -8\nstart 0 0 -64"},
        {"move-ladder", ladder_world},
        {"move-ladder-top", ladder_world + "start 16.875 0 24.125"}};
    const auto traces = read_traces("move-");
    EXPECT_GE(traces.size(), 14);
    for (const auto& [name, rows] : traces) {
        const Driven driven(worlds.contains(name) ? worlds.at(name) : flat_floor, "rivet", false);
        const std::vector<Controls> ticks = controls_in(read_file(reference("traces/" + name + ".csv")));
        const std::vector<TraceRow> ours =
            trace_rows(write_trace(ticks, driven.recording.world(), driven.loaded->main_figure));
        ASSERT_EQ(ours.size(), rows.size()) << name;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            SCOPED_TRACE(name + " at " + rows[i].text("time_ms"));
            for (const char* column : {"x", "y", "z"})
                ASSERT_NEAR(ours[i].number(column), rows[i].number(column), 0.01) << column;
            for (const char* column : {"time_ms", "vel_x", "vel_y", "vel_z", "on_ground", "legs_anim", "legs_toggle",
                                       "torso_anim", "torso_toggle", "move_dir"})
                ASSERT_EQ(ours[i].text(column), rows[i].text(column)) << column;
        }
    }
}

TEST(Movement, ARampIsWalkedUpAndASteepOneIsNot) {
    for (const auto& [length, climbs] : {std::pair(256, true), {48, false}}) {
        Driven driven(flat_floor + fmt::format("ramp 64 -64 0 {0} 64 96 +x\nsolid {0} -64 0 900 64 96", 64 + length));
        driven.hold({.forward = full_push}, 200);
        EXPECT_EQ(driven.origin().z > 120, climbs) << length;
    }
}

TEST(Ladder, TheClimbFollowsTheSpeedAndIsHeldWhenStill) {
    Driven driven(flat_floor + "ladder 16 -24 0 24 24 960");
    driven.hold({.up = full_push}, 25);
    EXPECT_EQ(driven.playing().animation, "LEGS_CLIMB");
    EXPECT_EQ(driven.playing().rate, 1);
    const auto frames_in_8_ticks = [&](int up) {
        const float before = driven.legs_frame();
        driven.hold({.up = up}, 8);
        return driven.legs_frame() - before;
    };
    const float fast = frames_in_8_ticks(full_push);
    EXPECT_GT(fast, 1);
    EXPECT_NEAR(frames_in_8_ticks(32), fast / 2, 0.05);
    EXPECT_EQ(frames_in_8_ticks(0), 0);
    EXPECT_NEAR(frames_in_8_ticks(-full_push), -fast, 0.05);
}

TEST(Ladder, WithoutAClimbItWalksAndUnmendedItRuns) {
    for (const auto& [mended, animation] : {std::pair(true, "LEGS_WALK"), {false, "LEGS_RUN"}}) {
        Driven driven(ladder_world, "wren", mended);
        driven.hold({.forward = full_push, .view = {0, -60}}, 60);
        EXPECT_GT(driven.origin().z, 50);
        EXPECT_EQ(driven.playing().animation, animation);
    }
}

TEST(Movement, DeathsGoInRotationAndHoldUntilTheRespawn) {
    Driven driven(flat_floor);
    for (const char* death : {"BOTH_DEATH1", "BOTH_DEATH2", "BOTH_DEATH3", "BOTH_DEATH1"}) {
        driven.hold({.forward = full_push}, 50);
        driven.hold({.die = true}, 50);
        const vec3 body = driven.origin();
        driven.hold({.forward = full_push, .up = full_push, .attack = true, .gesture = true, .order = "jump"}, 50);
        EXPECT_EQ(driven.origin(), body);
        EXPECT_THAT((std::array{driven.playing().animation, driven.playing(Channel::torso).animation}),
                    ElementsAre(death, death));
        driven.hold({.respawn = true}, 1);
        EXPECT_EQ(driven.origin(), vec3(0, 0, 24.125));
        EXPECT_EQ(driven.playing(Channel::torso).animation, "TORSO_STAND");
    }
}

TEST(Movement, WhoFallsOffTheCourseComesBack) {
    Driven driven("solid -32 -32 -8 32 32 0");
    driven.hold({.forward = full_push}, 60);
    driven.hold({}, 400);
    EXPECT_EQ(driven.origin(), vec3(0, 0, 24.125));
}

TEST(Recording, ScrubbingAndItsFileGiveTheSameDrive) {
    Driven driven(ladder_world);
    std::mt19937 dice(1);
    std::vector<std::pair<vec3, float>> seen{{driven.origin(), driven.legs_frame()}};
    for (int i = 0; i < 2000; ++i) {
        std::mt19937 spell(static_cast<unsigned>(i / 40));
        const auto push = [&] { return static_cast<int>(spell() % 255) - full_push; };
        driven.hold({.forward = push(),
                     .right = push(),
                     .up = push(),
                     .view = {static_cast<float>(i) / 7, -20},
                     .attack = push() > 0,
                     .order = i == 900 ? "posture=crouched" : ""},
                    1);
        seen.emplace_back(driven.origin(), driven.legs_frame());
    }
    EXPECT_EQ(controls_in(write_controls(driven.recording.ticks())), driven.recording.ticks());
    for (int i = 0; i < 30; ++i) {
        const std::size_t position = dice() % seen.size();
        driven.recording.seek(driven.loaded->main_figure, position);
        EXPECT_EQ(std::pair(driven.origin(), driven.legs_frame()), seen[position]);
    }
    driven.recording.seek(driven.loaded->main_figure, 700);
    driven.hold({}, 1);
    EXPECT_EQ(driven.recording.ticks().size(), 701);
}

TEST(DriveFiles, AnErrorNamesTheLineAndTheCause) {
    const auto course = [](const std::string& line) {
        return error_of([&] { read_course(flat_floor + "\r\n" + line); });
    };
    EXPECT_EQ(course("solid 0 0 0 1 1"), "line 3: the line ends where the high corner should be");
    EXPECT_EQ(course("water 0 0 0 1 1 x"), "line 3: the high corner: 'x' is not a number");
    EXPECT_THAT(course("solid 0 0 0 nan 1 1"), HasSubstr("line 3: the high corner: nan is outside"));
    EXPECT_THAT(course("solid 0 0 0 -1 1 1"), HasSubstr("line 3: the low corner must be below"));
    EXPECT_THAT(course("soild 0 0 0 1 1 1"), AllOf(HasSubstr("line 3: "), HasSubstr("solid")));
    EXPECT_THAT(course("start 0 0 0"), HasSubstr("line 3: the player starts inside a solid"));
    EXPECT_EQ(course("label 0 0 0 \"Pool"), "line 3: a quotation mark is not closed");
    EXPECT_THAT(error_of([] { read_course("md3lab course 2"); }), HasSubstr("line 1: this is version 2"));
    EXPECT_EQ(error_of([] { read_course("md3lab rig 1"); }), "line 1: this is a rig file, not a course file");

    const auto inputs = [](const std::string& row) {
        return error_of([&] { controls_in("time_ms,forward,x\n8,0,junk\n" + row); });
    };
    EXPECT_EQ(inputs("16,128,0"), "line 3: forward: 128 is outside the limits, -127 to 127");
    EXPECT_EQ(inputs("16,1"), "line 3: it has 2 cells, and the header has 3");
    EXPECT_EQ(inputs("32,1,0"), "line 3: time_ms: rows must be 8 ms apart");
    EXPECT_EQ(inputs(std::string("16,a\0b,0", 8)), "line 3: forward: 'a?b' is not a number");
    EXPECT_THAT(controls_in("\xEF\xBB\xBF\"Up\";order\r\n5;\r\n"), ElementsAre(Controls{.up = 5}));
    EXPECT_THAT(error_of([] { controls_in("8,127,0"); }), HasSubstr("line 1: the header names none"));
}

TEST(Controls, ATableAsASpreadsheetSavesItIsReadAsTheCleanOne) {
    const auto clean =
        controls_in("time_ms,forward,yaw,attack,order\n8,127,12.5,1,\n16,0,-0.25,0,jump\n24,0,0,0,medium=water\n");
    ASSERT_EQ(clean.size(), 3);
    for (const char* saved :
         {"Time_ms;Forward;Yaw;Attack;Order\r\n8;127,0;12,5;TRUE;\r\n16;0;-0,25;FALSE;Jump\r\n24;;;;Medium = WATER\r\n",
          "sep=|\ntime_ms|forward|yaw|attack|order\n8|127|12,5|1\n||||\n\n16||-0,25||jump\n|||0|medium=water",
          "My drive,,\n,,\n\"time_ms\",\"forward\",\"yaw\",\"attack\",\"a note\",\"order\",\n"
          "\"8\",\"127\",\"12,5\",true,\"one, "
          "\"\"two\"\"\nthree\",,\n16,0,-0.25,0,,jump,,\n24,0,0,0,,medium=water\n,,,\n"}) {
        EXPECT_EQ(controls_in(saved), clean) << saved;
    }
}

TEST(Controls, AWrongWordOrAnAmbiguousNumberIsAnErrorWithItsLine) {
    const auto error = [](const std::string& row) { return error_of([&] { controls_in("yaw,order\n\n0,\n" + row); }); };
    EXPECT_THAT(error("0,jmup"), HasSubstr("line 4: order: there is no mediator action 'jmup'; the closest are: jump"));
    EXPECT_THAT(error("0,medum=water"), HasSubstr("line 4: order: there is no mediator input 'medum'"));
    EXPECT_THAT(error("0,medium=watr"), HasSubstr("line 4: order: there is no value of medium 'watr'"));
    EXPECT_THAT(error("\"1,250\","), HasSubstr("line 4: yaw: in '1,250' the comma may mark decimals or thousands"));
    EXPECT_THAT(error("\"1,"), HasSubstr("line 4: a quote is opened and never closed"));
    EXPECT_EQ(error("0,medium="), "no error");
}

TEST(Movement, WorldOfPadmanRunsSlowerAndLandsHeavilyAfterAFarFall) {
    const auto landing = [](const std::string& model, int height) {
        Driven driven(fmt::format("start 0 0 {} 0\n{}", height, flat_floor), model);
        driven.hold({}, 2);
        for (int i = 0; i < 400 && !driven.recording.character().mover.on_ground; ++i) driven.hold({}, 1);
        return driven.playing().animation;
    };
    EXPECT_EQ(landing("wren", 600), "LEGS_JUMP") << "which stands in for the LEGS_HEAVYLAND that Wren lacks";
    EXPECT_EQ(landing("wren", 200), "LEGS_LAND");
    EXPECT_EQ(landing("rivet", 600), "LEGS_LAND");
    Driven runner(flat_floor, "wren");
    runner.hold({.forward = full_push}, 200);
    EXPECT_NEAR(runner.recording.character().mover.travel.velocity.x, 280, 1);
}

}  // namespace

}  // namespace md3::test
