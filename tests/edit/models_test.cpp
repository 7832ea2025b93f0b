#include "md3/edit/frames.h"
#include "md3/edit/meshes.h"
#include "md3/edit/tags.h"
#include "md3/scene/posing.h"
#include "tests/edit/bench.h"

namespace md3::test {
namespace {

TEST(Frames, EveryOtherAnimationKeepsItsPoses) {
    const Bench before;
    const auto others_are_kept = [&](Bench& bench, std::string_view changed) {
        for (const std::string_view name : standard_rows) {
            for (const char* part : {"lower", "upper"}) {
                if (name == changed ||
                    !before.animation(name).moves(lower(part) == "lower" ? Channel::legs : Channel::torso))
                    continue;
                EXPECT_EQ(bench.heights(name, part), before.heights(name, part))
                    << name << " after changing " << changed;
            }
        }
        EXPECT_THAT(bench.problems(), IsEmpty()) << changed;
    };
    for (const std::string name :
         {"BOTH_DEATH2", "TORSO_GESTURE", "TORSO_DROP", "LEGS_WALKCR", "LEGS_RUN", "LEGS_TURN"}) {
        Bench bench(tiny_game({{"lower_1.md3", tiny_player()["lower.md3"]}}));
        const char* part = name.starts_with("TORSO") ? "upper" : "lower";
        const int first = bench.animation(name).first;
        bench.edit([&](Editor& editor) { resample_frames(editor, bench.figure(), bench.part(part), {first, 2}, 4); });
        others_are_kept(bench, name);
        EXPECT_EQ(bench.animation(name).duration(), 200);
        bench.edit([&](Editor& editor) { delete_frames(editor, bench.figure(), bench.part(part), {first + 1, 3}); });
        others_are_kept(bench, name);
        EXPECT_THAT(bench.heights(name, part), ElementsAre(first));
    }
}

TEST(Frames, AreBlendedReversedAndCopied) {
    Bench bench;
    bench.edit([&](Editor& editor) { resample_frames(editor, bench.figure(), bench.part("lower"), {16, 2}, 4); });
    EXPECT_THAT(bench.heights("LEGS_RUN", "lower"), ElementsAre(16, 16.5F, 17, 16.5F))
        << "a loop blends back into its start";
    bench.edit([&](Editor& editor) { reverse_frames(editor, bench.figure(), bench.part("lower"), {0, 2}); });
    EXPECT_THAT(bench.heights("BOTH_DEATH1", "upper"), ElementsAre(1, 0));
    bench.edit([&](Editor& editor) { copy_frames(editor, bench.part("upper"), {14, 2}); });
    EXPECT_EQ(find_tag(*bench.part("upper").model(), 27, "tag_head")->transform.origin.z, 23);
    EXPECT_THAT(
        error_of([&] {
            bench.edit([&](Editor& editor) { delete_frames(editor, bench.figure(), bench.part("lower"), {10, 4}); });
        }),
        HasSubstr("one side"));
}

TEST(Tags, OneFollowsATriangleAndDetailLevelsStayInStep) {
    Bench bench(tiny_game({{"upper_1.md3", tiny_player()["upper.md3"]}}));
    bench.edit([&](Editor& editor) {
        edit_tags(editor, upper_path(), [](Model& model) { add_following_tag(model, "tag_badge", 0, 0); });
    });
    for (std::size_t level = 0; level < 2; ++level) {
        const Transform& transform = find_tag(*bench.part("upper").levels[level].model, 5, "tag_badge")->transform;
        EXPECT_THAT(transform.origin, IsNear(vec3(0, 0, 5 + 8.0F / 3), 1e-4F));
        EXPECT_THAT(transform.axes[2], IsNear(vec3(1, 0, 0), 1e-6F));
        EXPECT_NEAR(glm::determinant(transform.axes), 1, 1e-5);
    }
}

TEST(Tags, UnmirroringReversesTheAxisThatWasFlipped) {
    Model model = triangle_model("a", 2, {"tag"});
    const mat3 healthy = axes_of({10, 20, 5});
    model.tags[0].transform.axes = healthy;
    model.tags[1].transform.axes = {healthy[0], -healthy[1], healthy[2]};
    unmirror_tag(model, "tag");
    EXPECT_TRUE(model.tags[0].transform.axes == healthy && model.tags[1].transform.axes == healthy);
}

TEST(Meshes, GeneratedDetailLevelsAreCoarserAndRightOnEveryFrame) {
    Bench bench(Outfit{.model = read_model_ref("rivet")});
    bench.edit([&](Editor& editor) { generate_detail_levels(editor, bench.part("upper").model().lookup.path()); });
    const auto& levels = bench.part("upper").levels;
    EXPECT_LT(triangle_count(*levels[1].model), triangle_count(*levels[0].model) * 7 / 10);
    EXPECT_LT(triangle_count(*levels[2].model), triangle_count(*levels[1].model));
    for (int frame = 0; frame < levels[0].model->frame_count(); ++frame) {
        const auto full = levels[0].model->surfaces[0].frame(frame);
        for (const PackedVertex& vertex : levels[2].model->surfaces[0].frame(frame))
            ASSERT_NE(std::ranges::find(full, vertex), full.end());
    }
    EXPECT_THAT(bench.problems(), IsEmpty());
}

}  // namespace
}  // namespace md3::test
