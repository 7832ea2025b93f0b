#include "md3/edit/head_fitting.h"
#include "md3/edit/reshape.h"
#include "md3/inspect/seam.h"
#include "md3/player/pose.h"
#include "md3/view/guides.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

TEST(HeadFit, UndoesAWrongPlaceAndSizeAndTheTotalIsMeasured) {
    const auto loaded = load(samples(), {.model = by_name("rivet")});
    const Figure& usual = loaded->main_figure;
    const Reshape spoilt{.offset = {3, -2, 9}, .scale = 2.5F};
    Model head = *usual.parts[2].model();
    reshape_mesh(head, spoilt);
    Figure figure = usual;
    figure.parts[2].levels[0].model.value = std::make_shared<const Model>(head);
    const Reshape total = reshape_between(*usual.parts[2].model(), head).value();
    EXPECT_THAT(total.offset, IsNear(spoilt.offset, 0.01));
    EXPECT_NEAR(total.scale, spoilt.scale, 0.01);

    reshape_mesh(head, suggest_head_fit(figure, usual));
    const Reshape left = reshape_between(*usual.parts[2].model(), head).value();
    EXPECT_THAT(left.offset, IsNear(vec3(0), 0.2));
    EXPECT_NEAR(left.scale, 1, 0.02);
    EXPECT_EQ(reshape_between(head, triangle_model("a", 1)), std::nullopt);
}

TEST(HeadFit, KeepsAClosedNeckClosed) {
    SKIP_WITHOUT(openarena);
    const auto usual = load(fs::path(openarena), {.model = by_name("beret")});
    const auto swapped = load(fs::path(openarena), {.model = by_name("beret"), .head = by_name("gargoyle")});
    Figure figure = swapped->main_figure;
    Model head = *figure.parts[2].model();
    reshape_mesh(head, suggest_head_fit(figure, usual->main_figure));
    figure.parts[2].levels[0].model.value = std::make_shared<const Model>(head);
    const Seam seam = find_seam(figure, PartRole::head).value();
    for (const Milliseconds time : {0, 300, 600, 900})
        EXPECT_LT(measure_gap(figure, seam, pose_at(figure, {.time = time})).width, visible_gap);
}

}  // namespace
}  // namespace md3::test
