#include "md3/import/recipe.h"
#include "md3/import/choices.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

/// With a drive, on Windows.
fs::path whole(const char* path) {
    return fs::absolute(path);
}

Recipe recipe_of_version_1() {
    return {.source = whole("/mods/art/my lamp.glb"),
            .model = "models/lamp/lamp.md3",
            .game = "wop",
            .scale = 12.5F,
            .up = Direction::z,
            .front = Direction::minus_y,
            .offset = {0, 1, -24},
            .clips = {{"Swing", "Rig|On \"off\""}},
            .fps = 20,
            .left_out = {"Floor # 2"},
            .tags = {{"Bulb", "tag_flash"}, {"tag_old", ""}},
            .triangles = 900,
            .detail_levels = true,
            .images = {{"C:\\brass.png", whole("/mods/paint/brass.png")}},
            .folder = whole("/mods/mod"),
            .writes_on_change = true};
}

TEST(Recipe, OneOfVersion1OpensWholeAndIsWrittenAsItIsRead) {
    const Bytes fixture = read_file(fs::path(MD3LAB_SOURCE) / "tests/fixtures/version-1.recipe");
    EXPECT_EQ(read_recipe(fixture, "/mods/art"), recipe_of_version_1());
    EXPECT_EQ(read_recipe("\xEF\xBB\xBF" + replaced(fixture, "\n", "\r\n\r\n"), "/mods/art"), recipe_of_version_1());
    for (const Recipe& recipe : {recipe_of_version_1(), Recipe{.source = whole("/a.glb"),
                                                        .player = "elf",
                                                        .game = utf8_of(whole("/my.game")),
                                                        .clips = std::vector<std::string>()}})
        EXPECT_EQ(read_recipe(write_recipe(recipe, "/elsewhere"), "/elsewhere"), recipe);
}

TEST(Recipe, SoDoesOneForACharacter) {
    const Recipe recipe{.source = whole("/art/elf.fbx"),
                        .player = "elf",
                        .clip_files = {whole("/moves/run fast.fbx")},
                        .kept = {"Shield"},
                        .joints = {{motion::Bone::left_hand, "Hand L"}, {motion::Bone::neck, ""}},
                        .waist = 1.5F,
                        .neck = -2,
                        .animation = {.rows = {{"LEGS_RUN", {"run fast/Take 1", false, TimeSpan{0.25F, 1}, true, 24}},
                                               {"LEGS_SWIM", {.is_built_in = true}}}}};
    EXPECT_EQ(read_recipe(read_file(fs::path(MD3LAB_SOURCE) / "tests/fixtures/version-1-player.recipe"), "/art"),
              recipe);
    EXPECT_EQ(read_recipe(write_recipe(recipe, "/elsewhere"), "/elsewhere"), recipe);
}

TEST(Recipe, KeysAndChainsOfVersion1AreReadAndWrittenWhole) {
    motion::PoseKey bow{.change = {.joints = {{"Lower jaw", {12, 0, 0}}}}, .ease = motion::Ease::braking};
    bow.change.bones[motion::Bone::right_hand] = {{1, -2, 3.5F}, {0, 15, 0}, -20, 1};
    const Recipe recipe{.source = whole("/art/elf.fbx"),
                        .player = "elf",
                        .animation = {.rows = {{"TORSO_BOW", {.rate = 10, .still_frames = 20, .is_extra = true}}},
                                      .keys = {{"TORSO_BOW", {{{0, {}}, {0.5F, bow}}, {.hand = true}}},
                                               {"LEGS_JUMP", {.pins = {.feet = false}}}},
                                      .loose = {{"Cape top", {BodyHalf::legs, 0.8F}}, {"Tail", {}}}}};
    EXPECT_EQ(read_recipe(read_file(fs::path(MD3LAB_SOURCE) / "tests/fixtures/version-1-keys.recipe"), "/art"), recipe);
    EXPECT_EQ(read_recipe(write_recipe(recipe, "/elsewhere"), "/elsewhere"), recipe);
}

TEST(Recipe, APlayersKeywordsAndFlagTagAreReadAndWrittenWhole) {
    const Recipe recipe{.source = whole("/art/elf.fbx"),
                        .player = "elf",
                        .sex = "f",
                        .footsteps = "boot",
                        .head_offset = vec3(0, 1.5F, -2),
                        .has_flag_tag = true};
    const Bytes fixture = read_file(fs::path(MD3LAB_SOURCE) / "tests/fixtures/version-1-keywords.recipe");
    EXPECT_EQ(read_recipe(fixture, "/art"), recipe);
    EXPECT_EQ(write_recipe(recipe, "/art"), fixture);
}

TEST(Recipe, AMemoryBudgetIsReadAndWrittenAsInItsFixture) {
    const Recipe recipe{.source = tidy_path("/art/elf.zip"), .player = "elf", .memory = 7.5F};
    const Bytes fixture = read_file(fs::path(MD3LAB_SOURCE) / "tests/fixtures/version-1-memory.recipe");
    EXPECT_EQ(read_recipe(fixture, "/art"), recipe);
    EXPECT_EQ(write_recipe(recipe, "/art"), fixture);
}

TEST(Recipe, TheUsualOutputKeepsWholeWordsOfTheSourcesName) {
    EXPECT_EQ(usual_output_name({"Character Soldier.glb"}), "character_soldier");
    EXPECT_EQ(usual_output_name({"Orc-Captain-final-export.fbx"}), "orc_captain_final");
    EXPECT_EQ(usual_output_name({"abcdefghijklmnopqrstuvwxyz.obj"}), "abcdefghijklmnopqrst");
    EXPECT_EQ(usual_output_name({"downloads/Old Crate/scene.gltf"}), "old_crate");
    EXPECT_NE(usual_output_name({disk_path("стол.obj")}), usual_output_name({disk_path("стул.obj")}));
}

TEST(Recipe, AMistakeNamesItsLine) {
    for (const auto& [line, cause] : {std::pair{"scael 2", "scale"},
                                      {"fps 0", "the rate"},
                                      {"up w", "direction"},
                                      {"key LEGS_RUN 8", "the time"},
                                      {"key LEGS_RUN 0 left-fot move 0 0 1", "left-foot"},
                                      {"key TORSO_STAND 0 head move 0 0 1", "change of the head"},
                                      {"row DANCE extra", "TORSO_ or LEGS_"},
                                      {"makes model ../a.md3", "no path inside"},
                                      {"makes model models/a.obj", "ends in .md3"},
                                      {"makes player a/b", "name"}})
        EXPECT_THAT(error_of([line = line] { read_recipe(fmt::format("source a.glb\n{}\n", line), "/"); }),
                    AllOf(HasSubstr("line 2"), HasSubstr(cause)));
    EXPECT_THAT(error_of([] { read_recipe("md3lab recipe 2\n", "/"); }), HasSubstr("this md3lab reads version 1"));
    EXPECT_THAT(error_of([] { read_recipe("fps 10\n", "/"); }), HasSubstr("names no source"));
}

}  // namespace
}  // namespace md3::test
