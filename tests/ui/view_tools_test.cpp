#include <tuple>

#include "tests/support/support.h"
#include "ui/modes/view/gizmo.h"
#include "ui/modes/view/range_drag.h"

namespace md3::test {
namespace {

constexpr ui::Strip strip{.left = 100, .width = 500, .frames = 50};

std::pair<int, int> ends_of(std::optional<FrameRange> range) {
    return range ? std::pair(range->first, range->end()) : std::pair(-1, -1);
}

TEST(RangeDrag, ASweepGoesEitherWayAndStaysOnTheStrip) {
    EXPECT_EQ(ends_of(ui::swept_range(strip, 255, 131)), std::pair(3, 16));
    EXPECT_EQ(ends_of(ui::swept_range(strip, -50, 9000)), std::pair(0, 50));
}

TEST(RangeDrag, EvenOneFrameHasTwoEdgesAndAMiddle) {
    using enum ui::RangeGrip;
    std::vector<ui::RangeGrip> grips;
    for (const float x : {190.0F, 197.0F, 205.0F, 208.0F, 220.0F}) grips.push_back(ui::grip_at(strip, {10, 1}, x, 6));
    EXPECT_THAT(grips, ElementsAre(none, start, whole, end, none));
}

TEST(RangeDrag, ARangeIsMovedOrResizedButNeverEmptied) {
    const auto dragged = [](ui::RangeGrip grip, float distance) {
        return ends_of(ui::dragged_range(strip, {10, 5}, grip, distance));
    };
    EXPECT_EQ(dragged(ui::RangeGrip::whole, 31), std::pair(13, 18));
    EXPECT_EQ(dragged(ui::RangeGrip::whole, -400), std::pair(0, 5));
    EXPECT_EQ(dragged(ui::RangeGrip::start, -20), std::pair(8, 15));
    EXPECT_EQ(dragged(ui::RangeGrip::end, 20), std::pair(10, 17));
    EXPECT_EQ(dragged(ui::RangeGrip::start, 50), std::pair(-1, -1));
    EXPECT_EQ(dragged(ui::RangeGrip::whole, 360), std::pair(-1, -1));
}

TEST(RangeDrag, ARowKeepsItsDirectionAndItsWholeLoop) {
    Animation run{.first = 10, .count = 5, .loop = 5};
    run.reduction = 60;
    run.backward = true;
    const RowNumbers row = ui::row_over(run, {12, 8});
    EXPECT_EQ(std::tuple(row.first, row.count, row.loop), std::tuple(72, -8, 8));
    run.loop = 3;
    EXPECT_EQ(ui::row_over(run, {12, 8}).loop, 3);
    EXPECT_EQ(ui::row_over(run, {12, 2}).loop, 2);
}

TEST(Gizmo, AnArrowFollowsTheMouseAlongItsAxisAndARingRoundIt) {
    const ui::Viewport viewport{.rect = {{50, 20}, {400, 400}},
                                .camera = {.yaw = 180, .pitch = 0, .orthographic = true}};
    const auto at = [&](vec3 point) { return ui::on_screen(viewport, point); };
    const vec2 tip = ui::handle_points(viewport, {}, false, 2).back();
    EXPECT_EQ(ui::handle_at(viewport, {}, false, tip + 2.0F, 8), 2);
    EXPECT_EQ(ui::handle_at(viewport, {}, false, tip - vec2(0, 20), 8), std::nullopt);
    EXPECT_THAT(ui::nudge_of(viewport, {2, at({0, 0, 4}), {}}, false, at({0, 9, 7})).offset,
                IsNear(vec3(0, 0, 3), 0.01));
    EXPECT_THAT(ui::nudge_of(viewport, {0, at({0, 5, 0}), {}}, true, at({0, 0, 5})).turn, IsNear(vec3(0, 0, 90), 0.01));
}

TEST(Viewport, TheCameraStaysPutBetweenPlayersAndNotForOtherModels) {
    const auto player = load(tiny_game());
    const auto prop = load(Files{{"a.md3", write_model(triangle_model("a", 1))}});
    const auto is_framed = [&](const LoadedScene& next) {
        ui::Viewport viewport;
        ui::follow_load(viewport, next, {.before = player, .other_path = false});
        return viewport.frame_due;
    };
    EXPECT_FALSE(is_framed(*player));
    EXPECT_TRUE(is_framed(*prop));
}

}  // namespace
}  // namespace md3::test
