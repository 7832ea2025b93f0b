#include "tests/support/rigs.h"

namespace md3::test {
namespace {

std::shared_ptr<const Block> sample_block(const std::string& name) {
    return Built("").library.blocks.at("models/blocks/" + name + ".block");
}

std::shared_ptr<const Block> horn_with(const std::string& handles) {
    return std::make_shared<const Block>(make_block(read_block(handles), sample_block("horn")->part));
}

TEST(Blocks, AllOfTheSamplesLoad) {
    const Built built("");
    EXPECT_THAT(built.library.failures, IsEmpty());
    EXPECT_GE(built.library.palette.size(), 8);
}

TEST(Deforms, HalfOfTwoGivesBothHalvesInFull) {
    const auto leg = sample_block("leg");
    const Geometry& rest = leg->frames[0];
    const Geometry a = shape_block(leg, {{"length", 0.5F}}).rest;
    const Geometry b = shape_block(leg, {{"knee", 0.5F}}).rest;
    const Geometry both = shape_block(leg, {{"length", 0.5F}, {"knee", 0.5F}}).rest;
    for (std::size_t i = 0; i < rest.positions.size(); ++i)
        ASSERT_THAT(both.positions[i], IsNear(a.positions[i] + b.positions[i] - rest.positions[i], 1e-4F));
    EXPECT_THAT(both.tags[2].origin, IsNear(a.tags[2].origin + b.tags[2].origin - rest.tags[2].origin, 1e-4F));
    EXPECT_GT(glm::distance(a.tags[2].origin, rest.tags[2].origin), 2) << "the tags follow";
}

TEST(Deforms, ScaleTurnAndShiftAccumulateApartInAnyOrder) {
    std::vector<std::string> lines{
        "handle a grip 0 0 0 range 0 1 shift 4 0 0", "handle b grip 0 0 0 range 0 1 turn 0 120 0",
        "handle c grip 0 0 0 range 0 1 scale 3 1 1", "handle d grip 0 0 0 range 0 1 turn 0 60 0 scale 2 1 1"};
    do {
        const auto block = horn_with(join(lines, "\n"));
        const Geometry shaped = shape_block(block, {{"a", 0.5F}, {"b", 0.5F}, {"c", 0.5F}, {"d", 0.5F}}).rest;
        for (std::size_t i = 0; i < shaped.positions.size(); i += 50) {
            const vec3& p = block->frames[0].positions[i];
            ASSERT_THAT(shaped.positions[i], IsNear(vec3(2 - p.y, 3 * p.x, p.z), 1e-4F));
        }
    } while (std::ranges::next_permutation(lines).found);
}

TEST(Deforms, AStretchedJawOpensAboutItsMovedHinge) {
    const auto jaw = sample_block("jaw");
    const Shape shape = shape_block(jaw, {{"length", 1}, {"width", 0.6F}});
    const vec3 hinge = shape.rest.tags[0].origin;
    EXPECT_GT(glm::distance(hinge, jaw->frames[0].tags[0].origin), 0.5);
    const FrameRun attack = jaw->text.clips[static_cast<std::size_t>(BlockClip::attack)];
    float widest = 0;
    for (int frame = attack.first; frame < attack.first + attack.count; ++frame) {
        const Geometry open = animate(shape, {frame, frame, 1});
        EXPECT_THAT(open.tags[0].origin, IsNear(hinge, 1e-3F));
        for (std::size_t i = 0; i < open.positions.size(); ++i) {
            if (jaw->vertex_joints[i] < 0) continue;
            ASSERT_NEAR(glm::distance(open.positions[i], hinge), glm::distance(shape.rest.positions[i], hinge), 0.05);
            widest = std::max(widest, glm::distance(open.positions[i], shape.rest.positions[i]));
        }
    }
    EXPECT_GT(widest, 3);
}

TEST(Deforms, APlainModelStretchesTapersAndBends) {
    const Built built("piece a is models/players/rivet/head.md3");
    const auto block = built.assembly.shapes[0].block;
    ASSERT_TRUE(block);
    EXPECT_FALSE(block->part.levels[0].surfaces[0].is_default) << "it wears the skin beside it";
    const auto grip = [&](std::size_t handle, float value) {
        return grip_position(*block, {{block->text.handles[handle].name, value}}, handle);
    };
    EXPECT_FLOAT_EQ(grip(0, 1).z, 2 * grip(0, 0).z);
    EXPECT_LT(grip(3, 1).y, grip(3, 0).y / 2);
    EXPECT_GT(grip(4, 1).x, grip(4, 0).x + 2);
}

TEST(Blocks, AnErrorNamesTheLine) {
    const auto error = [](const std::string& line) { return error_of([&] { horn_with("md3lab block 1\n" + line); }); };
    EXPECT_EQ(error("handle a grip 0 0 0 range 0 1 frames 4 9"),
              "line 2: it needs frame 9, and the model has 6 frames");
    EXPECT_THAT(error("handle a grip 0 0 0 range 1 2 bend 3"), HasSubstr("line 2: the low end"));
    EXPECT_THAT(error("joint tag_top moves horn"), AllOf(HasSubstr("line 2: "), HasSubstr("tag_tip")));
    EXPECT_THAT(error("joint tag_tip moves tag_tip"), HasSubstr("line 2: a joint must come before"));
    EXPECT_THAT(error("clip run 0 1 15"), HasSubstr("line 2: "));
}

}  // namespace

}  // namespace md3::test
