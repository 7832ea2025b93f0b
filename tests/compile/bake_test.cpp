#include "md3/blocks/atlas.h"
#include "md3/blocks/preview.h"
#include "md3/check/check.h"
#include "md3/scene/posing.h"
#include "tests/support/rigs.h"

namespace md3::test {
namespace {

Baked baked_from(const Built& built) {
    return bake(built.file.rig, built.assembly, *built.loaded, blank_image(64, 64, {9, 9, 9, 255}));
}

/// Errors and warnings, with the samples underneath.
std::vector<std::string> faults_of(const Baked& baked) {
    const TempFolder folder(baked.files);
    Cache cache;
    const auto loaded = load_scene({{folder.path(), {samples()}}, baked.outfit}, cache);
    Loader loader(loaded->content, cache, {});
    std::vector<std::string> faults = load_failures(loaded->main_figure);
    for (const Finding& finding : check(loader, loaded->catalogue, baked.outfit)) {
        if (finding.severity != Severity::note) faults.push_back(finding.file + ": " + finding.message);
    }
    return faults;
}

/// The positions of each triangle's corners, whatever their order. So a two-sided triangle counts once.
std::set<std::multiset<std::array<std::int16_t, 3>>> corners_in(const Model& model, int frame) {
    std::set<std::multiset<std::array<std::int16_t, 3>>> triangles;
    for (const Surface& surface : model.surfaces) {
        const std::span<const PackedVertex> at = surface.frame(frame);
        for (const auto& [a, b, c] : surface.triangles)
            triangles.insert({at[a].position, at[b].position, at[c].position});
    }
    return triangles;
}

const std::string horned_torso =
    "name spiky\nmakes torso\nplayer rivet\npiece torso is host\npiece eye is models/blocks/eye.block\npin torso 0 7 "
    "14\nmirror";

TEST(Bake, EveryFrameHasTheTrianglesOfThePreview) {
    for (const std::string& text : {sample_rig("skitter"), sample_rig("horned"), horned_torso}) {
        const Built built(text);
        const Baked baked = baked_from(built);
        const Model model = read_model(baked.files.at(baked.model));
        const std::vector<RigFrame> keys = baked_rig_frames(built.file.rig, built.assembly, built.loaded->main_figure);
        ASSERT_EQ(model.frames.size(), keys.size());
        for (std::size_t frame = 0; frame < keys.size(); ++frame) {
            const Preview preview =
                make_preview(built.file.rig, built.assembly, built.loaded->main_figure, {keys[frame], keys[frame]});
            ASSERT_TRUE(corners_in(*preview.figure.parts[preview.part].model(), 0) ==
                        corners_in(model, static_cast<int>(frame)))
                << baked.model << frame;
        }
        EXPECT_THAT(faults_of(baked), IsEmpty()) << baked.model;
    }
}

TEST(Bake, ACreatureIsOneModelWithNamedFramesOneMaterialAndTwoCoarserLevels) {
    const Baked baked = baked_from(Built(sample_rig("skitter")));
    const Model model = read_model(baked.files.at("models/creatures/skitter/skitter.md3"));
    std::vector<std::string> names;
    for (const Animation& animation : animations_by_frame_name(model, Channel::legs)) names.push_back(animation.name);
    EXPECT_THAT(names, ElementsAre("all_frames", "rest", "walk", "attack", "defend"));
    EXPECT_GT(model.surfaces.size(), 1);
    for (const Surface& surface : model.surfaces) {
        EXPECT_FALSE(is_too_large(surface, {}));
        EXPECT_EQ(surface.shaders.at(0).name.text(), "models/creatures/skitter/page.tga");
    }
    EXPECT_THAT(tag_names(model), testing::Contains("tag_foot6"));
    EXPECT_LT(triangle_count(read_model(baked.files.at("models/creatures/skitter/skitter_2.md3"))),
              triangle_count(model) / 2);
    EXPECT_NEAR(measure_bounds(model, 0).minimum.z, -24, 0.3);
}

TEST(Bake, AHeadGoesWhereItsGameLooksAndWarnsOfItsJaw) {
    const std::string pieces =
        "\nname fangs\nmakes head\npiece head is host\npiece jaw is models/blocks/jaw.block\npin head 6 0 2";
    const Baked quake = baked_from(Built("player rivet" + pieces));
    EXPECT_EQ(quake.model, "models/players/heads/fangs/fangs.md3");
    EXPECT_EQ(quake.command, "headmodel *fangs");
    EXPECT_THAT(quake.warnings, testing::Contains("the game shows only a head's first frame, so its jaw will freeze"));

    const Baked padman = baked_from(Built("player wren" + pieces));
    EXPECT_EQ(padman.model, "models/wop_players/wren/head_fangs.md3");
    EXPECT_TRUE(padman.files.contains("models/wop_players/wren/lower_fangs.skin") &&
                padman.files.contains("models/wop_players/wren/icon_fangs.png"));
    EXPECT_THAT(faults_of(padman), IsEmpty());
}

TEST(Bake, ATorsoKeepsItsFramesAndTags) {
    const Built built(horned_torso);
    const Baked baked = baked_from(built);
    const Model model = read_model(baked.files.at("models/players/spiky/upper.md3"));
    const Model& before = built.host->model();
    ASSERT_EQ(model.tags.size(), before.tags.size());
    for (std::size_t i = 0; i < model.tags.size(); ++i) {
        ASSERT_EQ(model.tags[i].name.text(), before.tags[i].name.text());
        ASSERT_THAT(model.tags[i].transform * vec3(1, 2, 3), IsNear(before.tags[i].transform * vec3(1, 2, 3), 1e-3F));
    }
    EXPECT_THAT(baked.warnings, testing::Contains(HasSubstr("scripted material")));
    EXPECT_THAT(error_of([&] { baked_from(Built(replaced(horned_torso, "spiky", "rivet"))); }),
                HasSubstr("never replaced"));
}

TEST(Bake, GlowSkinsNameTheBakedSurfacesToo) {
    const Baked baked = baked_from(Built(replaced(horned_torso, "rivet", "wren")));
    const std::string folder = "models/wop_players/spiky/";
    EXPECT_EQ(baked.files.at(folder + "glow_upper_default.skin"), baked.files.at(folder + "upper_default.skin"));
}

TEST(Bake, TilingCoordinatesShowTheSameColoursOnThePage) {
    Image halves = blank_image(16, 16, {255, 0, 0, 255});
    std::fill_n(halves.pixels.begin(), halves.pixels.size() / 2, Pixel{0, 0, 255, 255});
    const auto atlas_with = [&](float repeats) {
        Model tile = triangle_model("a", 1, {}, "models/tile");
        tile.surfaces[0].uvs = {{0.5F, -1.75F}, {2.5F, 0.75F}, {0.5F, repeats + 0.25F}};
        const TempFolder folder(
            {{"models/tile.md3", write_model(tile)}, {"models/tile.tga", write_image(halves, "tga")}});
        const Built built("piece a is models/tile.md3\npiece b is models/blocks/horn.block", folder.path());
        return make_atlas(build_rig_mesh(built.file.rig, built.assembly, std::array{RigFrame{}}));
    };
    const Atlas atlas = atlas_with(3);
    const auto colour = [&](std::size_t vertex) {
        const glm::ivec2 at = atlas.surface.uvs[vertex] * vec2(atlas.page.width, atlas.page.height);
        return atlas.page.at(at.x, at.y);
    };
    EXPECT_THAT((std::array{colour(0), colour(1), colour(2)}),
                ElementsAre(Pixel{0, 0, 255, 255}, Pixel{255, 0, 0, 255}, Pixel{0, 0, 255, 255}));
    EXPECT_THAT(atlas.warnings, IsEmpty());
    EXPECT_THAT(atlas_with(500).warnings, ElementsAre(HasSubstr("'models/tile' tiles")));
}

}  // namespace

}  // namespace md3::test
