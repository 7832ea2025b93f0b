#include "md3/edit/head_fitting.h"
#include "md3/edit/reshape.h"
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

}  // namespace
}  // namespace md3::test
