#include <numbers>

#include "md3/inspect/difference.h"
#include "md3/inspect/seam.h"
#include "md3/inspect/tag_motion.h"
#include "md3/view/guides.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

/// An upright tube with open ends, the same in every frame, with its tags at the top.
Model tube(std::string_view name, int frames, float radius, float bottom, float top,
           const std::vector<std::string>& tags) {
    constexpr std::uint32_t sides = 12;
    Model model = triangle_model(name, frames, tags);
    Surface& surface = model.surfaces[0] = {.name = Name(name), .uvs = std::vector<vec2>(2 * sides)};
    for (std::uint32_t i = 0; i < 2 * sides; i += 2) {
        const std::uint32_t next = (i + 2) % (2 * sides);
        surface.triangles.insert(surface.triangles.end(), {{i, i + 1, next}, {next, i + 1, next + 1}});
    }
    for (std::size_t i = 0; i < surface.vertex_count() * model.frames.size(); ++i) {
        const std::size_t side = i / 2;
        const vec3 outward = axes_of({.yaw = static_cast<float>(side) * 360 / sides})[0];
        surface.vertices.push_back(pack_vertex(radius * outward + vec3(0, 0, i % 2 == 0 ? bottom : top), outward));
    }
    for (Tag& tag : model.tags) tag.transform.origin = {0, 0, top};
    return model;
}

TEST(Seam, TheSearchFindsAGapPlantedInOneFrame) {
    Model legs = tube("l_legs", 36, 6, -24, 0, {"tag_torso"});
    const auto worst_with = [](const Model& lower) {
        const auto loaded = load(tiny_game({{"lower.md3", write_model(lower)},
                                            {"upper.md3", write_model(tube("u_torso", 26, 3, -5, 20, {"tag_head"}))},
                                            {"animation.cfg", "fixedtorso\n" + plain_config()}}));
        const Seam seam = find_seam(loaded->main_figure, PartRole::torso).value();
        EXPECT_EQ(seam.sides[0].rim.size(), 12);
        Progress progress;
        return find_worst_pose(loaded->main_figure, seam, progress);
    };
    EXPECT_EQ(worst_with(legs).width, 0);
    legs.tags[21].transform.origin.z += 9;
    const WorstPose worst = worst_with(legs);
    EXPECT_EQ(worst.legs_frame, 21);
    EXPECT_NEAR(worst.width, 5, 0.2) << "4 up and 3 across";
}

TEST(Seam, ASamplesNeckIsClosedUntilAGapIsPlanted) {
    const TempFolder game;
    fs::copy(samples(), game.path(), fs::copy_options::recursive);
    Model model = read_model(read_file(game / "models/players/rivet/upper.md3"));
    for (Tag& tag : std::span(model.tags).subspan(77 * model.tag_count(), model.tag_count()))
        tag.transform.origin += tag.transform.axes[2] * 8.0F;
    game.write({{"models/players/rivet/upper.md3", write_model(model)}});
    const auto loaded = load(game.path());
    const Seam seam = find_seam(loaded->main_figure, PartRole::head).value();
    EXPECT_LT(measure_gap(loaded->main_figure, seam, pose_at(loaded->main_figure, {})).width, visible_gap);
    Progress progress;
    const WorstPose worst = find_worst_pose(loaded->main_figure, seam, progress);
    EXPECT_EQ(worst.torso_frame, 77);
    EXPECT_GT(worst.width, 1);
}

TEST(Seam, AHoleInTheCrownIsNoNeck) {
    const auto loaded = load(samples(), {.model = read_model_ref("rivet"), .head = read_model_ref("wren/fox")});
    EXPECT_LT(measure_gap(loaded->main_figure, *find_seam(loaded->main_figure, PartRole::head),
                          pose_at(loaded->main_figure, {}))
                  .width,
              1);
}

TEST(Difference, NamesTheLargestChanges) {
    Model model = read_model(tiny_player()["upper.md3"]);
    model.tags[2 * 5 + 1].transform = {model.tags[2 * 5 + 1].transform.origin + vec3(3, 4, 0), axes_of({.yaw = 30})};
    model.surfaces[0].vertices[3 * 9].position[0] += 128;
    const Difference difference = compare_figures(load(tiny_game())->main_figure,
                                                  load(tiny_game({{"upper.md3", write_model(model)}}))->main_figure);
    const auto told = [](const std::optional<Change>& change) {
        return fmt::format("{:.1f} {} {}", change.value().amount, change.value().name, change.value().frame);
    };
    EXPECT_EQ(told(difference.tag_move), "5.0 tag_weapon 5");
    EXPECT_EQ(told(difference.tag_turn), "30.0 tag_weapon 5");
    EXPECT_EQ(told(difference.vertex_move), "2.0 u_torso 9");
    EXPECT_THAT(difference.remarks, IsEmpty());
}

TEST(TagMotion, TheCsvHasARowForEachFrameAndNoFormulas) {
    Model model = triangle_model("a", 2, {"tag"});
    model.frames[1].name = StoredName<16>("=SUM(1,2)");
    model.tags[1].transform.axes[1] *= -2;
    EXPECT_THAT(
        split(tag_csv(model, "tag", std::array{Animation{.name = "run", .first = 1}}, Channel::legs), '\n'),
        ElementsAre(testing::StartsWith("frame,frame_name,animation,x,"),
                    "0,,,0.0000,0.0000,8.0000,0.0000,0.0000,0.0000,1.0000,1.0000,1.0000,right",
                    "1,\"'=SUM(1,2)\",run,0.0000,0.0000,9.0000,0.0000,0.0000,0.0000,1.0000,2.0000,1.0000,left"));
}

}  // namespace
}  // namespace md3::test
