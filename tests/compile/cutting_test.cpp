#include "md3/check/check.h"
#include "md3/import/source_file.h"
#include "md3/inspect/seam.h"
#include "tests/support/biped_maker.h"

namespace md3::test {
namespace {

void expect_closed(const Imported& imported) {
    const auto loaded = load(imported);
    Progress progress;
    for (const PartRole child : {PartRole::torso, PartRole::head}) {
        const WorstPose worst =
            find_worst_pose(loaded->main_figure, find_seam(loaded->main_figure, child).value(), progress);
        EXPECT_LT(worst.width, 0.1F) << (child == PartRole::torso ? "waist" : "neck") << " in frames "
                                     << worst.legs_frame << " and " << worst.torso_frame;
    }
}

Imported import_file(const fs::path& file, Recipe recipe = {}) {
    recipe.source = file;
    recipe.player = "trial";
    WatchList watch;
    Progress progress;
    return compile_import(load_source(file, watch, progress), recipe, watch, progress);
}

std::size_t triangles_at(const Figure& figure, std::size_t level) {
    std::size_t count = 0;
    for (const Part& part : figure.parts) count += triangle_count(*part.levels[level].model);
    return count;
}

TEST(Cutting, NoGapOpensInAnyRowOrLookWhereverItIsCut) {
    expect_closed(import_biped(biped_gltf()));
    expect_closed(import_biped(biped_gltf(), {.waist = 5, .neck = -1}));
}

TEST(Cutting, NorOnTheReferenceCharacters) {
    const fs::path folder = reference("characters/files");
    SKIP_WITHOUT(folder);
    for (const char* file :
         {"kaykit-knight/Knight.glb", "quaternius-ual/AnimationLibrary_Godot_Standard.gltf", "robot/robot.glb",
          "godot-robot/player.glb", "kenney-soldier/character-soldier.glb", "kenney-rigid/character.glb"}) {
        SCOPED_TRACE(file);
        expect_closed(import_file(folder / file));
    }
}

TEST(Cutting, TheRecipeMovesTheCut) {
    const auto waist = [](float shift) {
        const Model legs = model_of(import_biped(biped_gltf(), {.waist = shift}), "models/players/trial/lower.md3");
        return legs.tags.back().transform.origin.z;
    };
    EXPECT_NEAR(waist(3) - waist(0), 3, 0.3);
}

TEST(Cutting, TheSampleKeepsToItsBudgetAndPassesEveryCheck) {
    const auto loaded = load(import_file(samples() / "characters/tinker.glb", {.triangles = 2000}));
    const Figure& figure = loaded->main_figure;
    EXPECT_THAT(triangles_at(figure, 0), AllOf(testing::Le(2000U), testing::Gt(1700U)));
    EXPECT_LT(triangles_at(figure, 1), triangles_at(figure, 0));
    EXPECT_LT(triangles_at(figure, 2), triangles_at(figure, 1));
    Cache cache;
    Loader loader(loaded->content, cache, {});
    for (const Finding& finding : check(loader, loaded->catalogue, figure.outfit))
        EXPECT_EQ(finding.severity, Severity::note) << finding.message;
}

}  // namespace
}  // namespace md3::test
