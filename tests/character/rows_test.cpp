#include "md3/inspect/foot_slide.h"
#include "tests/support/biped_maker.h"

namespace md3::test {
namespace {

RowReport row_of(const Imported& imported, std::string_view name) {
    return *std::ranges::find(imported.character->rows, name, &RowReport::name);
}

/// Of the legs, in each of a row's frames.
std::vector<Bounds> boxes_in(const Imported& imported, std::string_view row) {
    const auto loaded = load(imported);
    const Animation& animation = *find_animation(loaded->main_figure.animations, row, Channel::legs);
    std::vector<Bounds> boxes(static_cast<std::size_t>(animation.count));
    for (std::size_t i = 0; i < boxes.size(); ++i)
        boxes[i] = loaded->main_figure.parts[0].model()->frames[static_cast<std::size_t>(animation.first) + i].bounds;
    return boxes;
}

TEST(Rows, WithNoClipsTheBuiltInMotionFillsThemAndTheFeetHold) {
    const Imported imported = import_biped(biped_gltf());
    for (const std::string_view name : standard_rows)
        EXPECT_EQ(row_of(imported, name).origin,
                  name.starts_with("BOTH_DEAD") ? RowOrigin::last_frame : RowOrigin::built_in);
    for (const auto& [name, frames] :
         {std::pair{"TORSO_ATTACK", 6U}, {"TORSO_ATTACK2", 6U}, {"TORSO_DROP", 5U}, {"TORSO_RAISE", 4U}})
        EXPECT_EQ(row_of(imported, name).frames, frames);
    for (const auto& loaded : {load(imported), load(samples(), {.model = by_name("rivet")})}) {
        const std::vector<FootSlide> slides = measure_foot_slide(loaded->main_figure);
        EXPECT_EQ(slides.size(), 4U);
        for (const FootSlide& slide : slides)
            EXPECT_NEAR(slide.matching_fps() / slide.animation->fps, 1, 0.1)
                << slide.animation->name << " of " << loaded->main_figure.outfit.model.name;
    }
}

TEST(Rows, AClipIsMatchedByItsNameAndLosesItsTravel) {
    Gltf gltf = biped_gltf();
    add_stride(gltf, "Armature|Running_A", 4);
    const Imported imported = import_biped(gltf);
    EXPECT_EQ(row_of(imported, "LEGS_RUN").clip, "Armature|Running_A");
    EXPECT_EQ(row_of(imported, "LEGS_WALK").origin, RowOrigin::built_in);
    EXPECT_EQ(row_of(imported, "LEGS_BACK").clip, "Armature|Running_A");
    EXPECT_TRUE(row_of(imported, "LEGS_BACK").is_reversed);
    for (const Bounds& box : boxes_in(imported, "LEGS_RUN")) {
        EXPECT_LT(std::abs(box.centre().x), 10);
        EXPECT_GT(box.minimum.z, -24.2);
    }
}

TEST(Rows, AClipThatDoesNotDoWhatItsNameSaysIsPassedOver) {
    Gltf gltf = biped_gltf();
    for (const char* name : {"Death", "Idle", "Crouch walk"}) add_stride(gltf, name);
    gltf.add_keys("Run", 0, "translation", {0, 1}, {0, 0, 0, 0, 0, 3});
    const Imported imported = import_biped(gltf);
    for (const char* row : {"BOTH_DEATH1", "LEGS_IDLE", "LEGS_WALKCR", "LEGS_RUN"})
        EXPECT_EQ(row_of(imported, row).origin, RowOrigin::built_in) << row;
}

TEST(Rows, AClipOfAnotherSkeletonIsFittedToThisOnesLegs) {
    Gltf performer = biped_gltf({.arm_drop = 45});
    add_stride(performer, "Walk");
    performer.json["nodes"][0].update({{"rotation", {0, 1, 0, 0}}, {"scale", {100, 100, 100}}});
    const auto widest_step = [&](float leg_length) {
        const Imported imported = import_biped(biped_gltf({.names = "", .leg_length = leg_length}), {}, {performer});
        EXPECT_EQ(row_of(imported, "LEGS_WALK").clip, "file0/Walk");
        float widest = 0;
        float lowest = 0;
        for (const Bounds& box : boxes_in(imported, "LEGS_WALK")) {
            widest = std::max(widest, box.size().x);
            lowest = std::min(lowest, box.minimum.z);
        }
        EXPECT_NEAR(lowest, -24, 0.2);
        return widest;
    };
    EXPECT_GT(widest_step(0.9F), widest_step(0.4F) + 3);
    EXPECT_THAT(error_of([] { import_biped(biped_gltf(), {}, {biped_gltf()}); }),
                AllOf(HasSubstr("file0.glb"), HasSubstr("no clips")));
}

TEST(Rows, TheRecipePicksTrimsAndTimesThem) {
    Gltf gltf = biped_gltf();
    add_stride(gltf, "Run");
    const Imported imported =
        import_biped(gltf, {.animation = {.rows = {{"LEGS_RUN", {.is_built_in = true, .rate = 11}},
                                                   {"LEGS_SWIM", {.clip = "Run", .span = TimeSpan{0.25F, 9}}},
                                                   {"LEGS_WALK", {.clip = "Gone"}},
                                                   {"LEGS_SKIP", {.clip = "Run"}}}}});
    EXPECT_EQ(row_of(imported, "LEGS_RUN").origin, RowOrigin::built_in);
    EXPECT_EQ(find_animation(load(imported)->main_figure.animations, "run", Channel::legs)->fps, 11);
    EXPECT_EQ(row_of(imported, "LEGS_SWIM").span, (TimeSpan{0.25F, 1}));
    EXPECT_THAT(imported.warnings, ElementsAre(HasSubstr("'Gone'"), HasSubstr("'LEGS_SKIP'")));
}

TEST(Rows, AnImportThatStartsFromTheLastGivesTheSameBytesAsANewOne) {
    Gltf gltf = biped_gltf();
    add_stride(gltf, "Run");
    const SourceModel source = source_of_glb(gltf.glb());
    WatchList watch;
    Progress progress;
    Imported last;
    for (Recipe recipe :
         {Recipe{.animation = {.rows = {{"LEGS_WALK", {"Gone"}}}}},
          Recipe{.animation = {.rows = {{"BOTH_DEATH1", {"Run"}}, {"LEGS_WALK", {"Run"}}}}}, Recipe{.waist = 2}}) {
        recipe.player = "trial";
        const Imported anew = compile_import(source, recipe, watch, progress);
        last = compile_import(source, recipe, watch, progress, {}, &last);
        EXPECT_TRUE(last.files == anew.files);
        EXPECT_EQ(last.warnings, anew.warnings);
    }
}

TEST(Rows, WorldOfPadmanGetsItsOwn) {
    const Imported imported = import_biped(biped_gltf(), {.game = "wop"});
    EXPECT_TRUE(imported.files.contains("models/wop_players/trial/icon_red.png"));
    const auto loaded = load(imported);
    const Animation& flying = *find_animation(loaded->main_figure.animations, "LEGS_FLYING", Channel::legs);
    EXPECT_EQ(loaded->main_figure.parts[0].model()->frames.at(static_cast<std::size_t>(flying.first)).name.text(),
              "flying_00");
}

TEST(Rows, ARunWhoseKeysStartLateIsUsedFromItsFirstKey) {
    Gltf gltf = biped_gltf();
    add_stride(gltf, "Run");
    SourceModel source = source_of_glb(gltf.glb());
    source.clips[0].seconds += 3;
    for (Track& track : source.clips[0].tracks) {
        for (float& time : track.times) time += 3;
    }
    WatchList watch;
    Progress progress;
    const Imported imported = compile_import(source, {.source = "a.glb", .player = "late"}, watch, progress);
    const RowReport& run = *std::ranges::find(imported.character->rows, "LEGS_RUN", &RowReport::name);
    EXPECT_EQ(run.clip, "Run");
    EXPECT_EQ(run.span.from, 3);
}

}  // namespace
}  // namespace md3::test
