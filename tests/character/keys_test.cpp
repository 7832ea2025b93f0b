#include "md3/character/keyed_rows.h"
#include "md3/character/posing.h"
#include "md3/export/rigged_export.h"
#include "md3/import/source_file.h"
#include "md3/motion/posture.h"
#include "md3/scene/posing.h"
#include "tests/support/biped_maker.h"

namespace md3::test {
namespace {

constexpr const char* waving =
    "row TORSO_GESTURE still 31\nkey TORSO_GESTURE 0\nkey TORSO_GESTURE 1\n"
    "key TORSO_GESTURE 0.5 left-hand move -6 9 16 turn 0 0 40 bend 20\n";

/// How far its keys take a bone in each frame.
std::vector<vec3> moves_of(const Trial& trial, std::string_view name, Bone bone) {
    const MadeRow& row = trial.row(name);
    std::vector<vec3> moves;
    for (std::size_t i = 0; i < row.frames.size(); ++i)
        moves.push_back(trial.place(row.frames[i], bone) - trial.place(row.unkeyed[i], bone));
    return moves;
}

TEST(Keys, OneCorrectsTheWholeRowAndOutlastsANewExport) {
    for (const float leg_length : {0.9F, 0.7F}) {
        // The second has more joints, other legs, and a clip of its own.
        Gltf gltf = biped_gltf({.leg_length = leg_length, .has_chains = leg_length < 0.8F});
        if (leg_length < 0.8F) add_stride(gltf, "Walk");
        const Trial trial("key LEGS_WALK 0.25 hips move 0 0 -3\nkey TORSO_STAND 0 joint Head turn 0 30 0", gltf);
        EXPECT_THAT(trial.imported.warnings, testing::IsEmpty());
        for (const vec3& move : moves_of(trial, "LEGS_WALK", Bone::hips))
            EXPECT_LT(glm::distance(move, {0, 0, -3}), 0.05);
        const Figure figure = load(trial.imported)->main_figure;
        EXPECT_NEAR(angles_of(place_parts(figure, pose_at(figure, {}))[2].transform.axes).yaw, 30, 2);
    }
}

TEST(Keys, EachIsApproachedWithItsEaseAndALoopLeadsBackToItsFirst) {
    const Trial trial(
        "row LEGS_IDLE still 16\nkey LEGS_IDLE 0.25 hips move 0 0 -4\nkey LEGS_IDLE 0.25 ease steady\nkey LEGS_IDLE "
        "0.75\n"
        "row TORSO_DROP still 5\nkey TORSO_DROP 0.25 right-hand move 0 0 2\nkey TORSO_DROP 0.75");
    std::vector<float> depths;
    for (const vec3& move : moves_of(trial, "LEGS_IDLE", Bone::hips)) depths.push_back(-move.z);
    EXPECT_THAT(depths, testing::Pointwise(testing::FloatNear(0.01F),
                                           std::vector{2.0F, 2.5F, 3.0F, 3.5F, 4.0F, 3.83F, 3.375F, 2.73F, 2.0F, 1.27F,
                                                       0.625F, 0.17F, 0.0F, 0.5F, 1.0F, 1.5F}));
    const std::vector<vec3> once = moves_of(trial, "TORSO_DROP", Bone::right_hand);
    EXPECT_NEAR(once[0].z, 2, 0.01);
    EXPECT_NEAR(once[4].z, 0, 0.01);
}

TEST(Keys, TheFrameThatIsPreviewedIsTheFrameThatIsWritten) {
    const Gltf gltf = biped_gltf({.has_chains = true});
    const std::string base = "loose Tail\nloose Cape\nrow TORSO_GESTURE still 31\n";
    const Trial before(base, gltf);
    const Trial after(
        base + waving + "key LEGS_RUN 0.5 hips move 1 2 -3 turn 5 10 0\nkey BOTH_DEATH1 0 chest turn 20 0 9", gltf);
    const Figure written = load(after.imported)->main_figure;
    for (const auto& [row, half] : {std::pair{"TORSO_GESTURE", BodyHalf::torso},
                                    {"LEGS_RUN", BodyHalf::legs},
                                    {"BOTH_DEATH1", BodyHalf::torso}}) {
        const Model& model = *written.parts[static_cast<std::size_t>(half)].model();
        int frame = std::ranges::find(written.animations, row, &Animation::name)->first;
        for (const BodyFrame& keyed : keyed_frames(before.body().biped, before.row(row), after.recipe.animation)) {
            const Model preview = preview_half(*before.imported.character_work, before.row(row), 0, keyed, half);
            const std::vector<vec3> shown = points_of(preview);
            const std::vector<vec3> wanted = points_of(model, frame);
            ASSERT_EQ(shown.size(), wanted.size());
            for (std::size_t i = 0; i < shown.size(); ++i)
                ASSERT_LE(glm::distance(shown[i], wanted[i]), 1.0F / 64) << row;
            for (const Tag& tag : preview.tags)
                EXPECT_EQ(tag.transform, find_tag(model, frame, tag.name.text())->transform);
            ++frame;
        }
    }
}

TEST(Keys, AnImportThatBuildsOnAnEarlierOneGivesTheSameFiles) {
    const Gltf gltf = biped_gltf({.has_chains = true});
    const Trial earlier("loose Tail swing 0.2", gltf);
    const Trial fresh(std::string("loose Tail swing 0.9\n") + waving, gltf);
    WatchList watch;
    Progress progress;
    const Imported later = compile_import(earlier.source, fresh.recipe, watch, progress, {}, &earlier.imported);
    EXPECT_TRUE(later.files == fresh.imported.files);
    // With as many frames as before, even the detail levels are kept.
    const Trial stiffer(std::string("loose Tail swing 0.1\n") + waving, gltf);
    const Imported last = compile_import(earlier.source, stiffer.recipe, watch, progress, {}, &later);
    EXPECT_EQ(last.character_work->body, later.character_work->body);
    EXPECT_TRUE(last.files == stiffer.imported.files);
}

TEST(Keys, ThoseThatCanHaveNoEffectAreNamed) {
    const Trial trial(
        "key TORSO_STAND 0 joint Jaw turn 9 0 0\nkey LEGS_RUN 0 left-hand move 0 0 1\nkey TORSO_NOPE 0\n"
        "key TORSO_DROP 0.5\nkey TORSO_DROP 0.51");
    EXPECT_THAT(trial.imported.warnings,
                testing::UnorderedElementsAre(HasSubstr("'Jaw', which the source does not have"),
                                              HasSubstr("'left-hand', which that row does not move"),
                                              HasSubstr("'TORSO_NOPE'"), HasSubstr("TORSO_DROP is too short")));
}

TEST(Keys, AnExtraRowFollowsTheGamesOwn) {
    for (const char* game : {"quake3", "wop"}) {
        const Trial trial(
            fmt::format("game {}\nrow legs_kick extra still 7\nrow TORSO_BOW extra still 1 rate 10\n"
                        "row LEGS_STRAFE_LEFT extra",
                        game));
        const Figure figure = load(trial.imported)->main_figure;
        for (const auto& [name, part, count, first] :
             {std::tuple{"LEGS_KICK", 0U, 7, "kick_00"},
              {"TORSO_BOW", 1U, 1, "bow_00"},
              {"LEGS_STRAFE_LEFT", 0U, 33, "strafe_left_00"},
              {"LEGS_RUN", 0U, trial.row("LEGS_RUN").report.frames, "run_00"}}) {
            const Animation& animation = animation_or_default(figure, name, part == 0 ? Channel::legs : Channel::torso);
            EXPECT_EQ(animation.count, count) << name;
            EXPECT_EQ(figure.parts[part].model()->frames.at(static_cast<std::size_t>(animation.first)).name.text(),
                      first);
        }
    }
}

TEST(Keys, ARowThatIsSavedAsAClipFillsThatRowOfAnotherCharacter) {
    const Trial maker(waving, biped_gltf({.names = "", .arm_drop = 50}));
    const SourceModel other = source_of_glb(biped_gltf({.leg_length = 0.6F}).glb());
    const std::array clips{source_of_glb(write_row_glb(maker.imported, "torso_gesture")),
                           source_of_glb(write_row_glb(maker.imported, "LEGS_WALKCR"))};
    WatchList watch;
    Progress progress;
    const Imported taken = compile_import(
        other, {.source = "/a.glb", .player = "a", .clip_files = {"/hello.glb", "/low.glb"}}, watch, progress, clips);
    const motion::Humanoid& body = taken.character_work->body->biped.body;
    const MadeRow& row = *find_row(taken.character_work->rows, "TORSO_GESTURE");
    EXPECT_EQ(row.report.clip, "hello/TORSO_GESTURE");
    EXPECT_EQ(find_row(taken.character_work->rows, "LEGS_WALKCR")->report.clip, "low/LEGS_WALKCR");
    EXPECT_EQ(find_row(taken.character_work->rows, "LEGS_WALK")->report.origin, RowOrigin::built_in);
    ASSERT_EQ(row.frames.size(), 31U);
    for (const std::size_t i : {0U, 8U, 15U}) {
        const motion::Goal made =
            motion::posture_of(maker.body().biped.body, maker.row("TORSO_GESTURE").frames[i].bones).hands[0];
        const motion::Goal played = motion::posture_of(body, row.frames[i].bones).hands[0];
        EXPECT_LT(glm::distance(made.at, played.at), 2.5) << i;
        EXPECT_LT(degrees_between(motion::rotation_of(made.angles), motion::rotation_of(played.angles)), 3) << i;
    }
    EXPECT_THAT(error_of([&] { write_row_glb(maker.imported, "LEGS_RUM"); }), HasSubstr("LEGS_RUN"));
}

TEST(Keys, TheRiggedExportMovesItsMeshAsThePlayerDoes) {
    const Trial trial(std::string("loose Tail\nkey BOTH_DEATH2 0 left-hand move 0 5 5\n") + waving,
                      biped_gltf({.has_chains = true}));
    WatchList watch;
    const SourceModel exported = source_of_glb(write_rigged_glb(trial.imported, trial.source, watch));
    EXPECT_EQ(exported.clips.size(), std::ranges::count_if(trial.imported.character->rows, &RowReport::frames));
    const MadeRow& row = trial.row("BOTH_DEATH2");
    const Clip& clip = *std::ranges::find(exported.clips, row.report.name, &Clip::name);
    const auto box_of = [](std::span<const Mesh> meshes, const Pose& pose, const mat4& source_to_game) {
        Bounds box;
        for (const Mesh& mesh : meshes) {
            for (const vec3& point : shape_mesh(mesh, pose, source_to_game).positions) box.add(point);
        }
        return box;
    };
    for (std::size_t i = 0; i < row.frames.size(); ++i) {
        const Bounds wanted = box_of(trial.body().biped.meshes, skinning_pose_of(row.frames[i]), mat4(1));
        const Bounds shown =
            box_of(exported.meshes, pose_skeleton(exported.skeleton, {&clip, static_cast<float>(i) / row.report.rate}),
                   matrix_to_game({}, {0, 0, motion::floor_z}));
        EXPECT_LT(glm::distance(shown.minimum, wanted.minimum) + glm::distance(shown.maximum, wanted.maximum), 0.02)
            << i;
    }
}

}  // namespace
}  // namespace md3::test
