// Replays recordings of the game's own code.
#include "tests/support/traces.h"
#include "md3/player/clock.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

TEST(Traces, TheClockRunsAsTheGames) {
    SKIP_WITHOUT(reference("traces"));
    const auto table = player_animations(
        read_animation_config(read_file(reference("traces/animation.cfg")), game_of("quake3").keywords),
        game_of("quake3"));
    const auto animation_in = [&](const TraceRow& row) {
        return *std::ranges::find(table, row.text("animation"), &Animation::name);
    };
    const auto traces = read_traces("clock-");
    EXPECT_GE(traces.size(), 8);
    for (const auto& [name, rows] : traces) {
        Clock clock = name == "clock-spawn"
                          ? Clock{}
                          : clean_start(animation_in(rows[0]), rows[0].whole("toggle") != 0, rows[0].whole("time_ms"));
        for (const TraceRow& row : rows) {
            SCOPED_TRACE(name + " at " + row.text("time_ms"));
            advance(clock, animation_in(row), row.whole("toggle") != 0, row.whole("time_ms"));
            const FrameBlend frames = frames_of(clock, row.whole("time_ms"));
            ASSERT_EQ(frames.old_frame, row.whole("old_frame"));
            ASSERT_EQ(frames.frame, row.whole("frame"));
            ASSERT_NEAR(frames.blend, row.number("blend"), 0.0001);
        }
    }
}

TEST(Traces, TheBodySwingsAsTheGames) {
    SKIP_WITHOUT(reference("traces"));
    const auto traces = read_traces("look-");
    EXPECT_GE(traces.size(), 7);
    for (const auto& [name, rows] : traces) {
        const auto view_in = [](const TraceRow& row) { return Look{row.number("view_yaw"), row.number("view_pitch")}; };
        Swing swing = swing_facing(view_in(rows[0]));
        Milliseconds before = rows[0].whole("time_ms");
        for (const TraceRow& row : rows) {
            SCOPED_TRACE(name + " at " + row.text("time_ms"));
            const Milliseconds now = row.whole("time_ms");
            const bool idle = row.text("legs_anim") == "LEGS_IDLE";
            if (row.whole("pain") != 0) flinch(swing, now);
            const SwingInput input{view_in(row),
                                   idle && row.text("torso_anim").starts_with("TORSO_STAND"),
                                   row.whole("move_dir"),
                                   {row.number("vel_x"), row.number("vel_y"), row.number("vel_z")}};
            const BodyAngles body =
                advance(swing, input, {name == "look-fixedlegs", name == "look-fixedtorso"}, now, now - before);
            before = now;
            for (const auto& [part, angles] :
                 std::map<std::string, Angles>{{"legs", body.legs}, {"torso", body.torso}, {"head", body.head}}) {
                ASSERT_NEAR(arc(angles.pitch - row.number(part + "_pitch")), 0, 0.02) << part;
                ASSERT_NEAR(arc(angles.yaw - row.number(part + "_yaw")), 0, 0.02) << part;
                ASSERT_NEAR(arc(angles.roll - row.number(part + "_roll")), 0, 0.02) << part;
            }
            ASSERT_EQ(idle && swing.legs_yaw.moving, row.whole("legs_turning") != 0);
        }
    }
}

}  // namespace
}  // namespace md3::test
