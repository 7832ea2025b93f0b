#include "app/settings_file.h"
#include "md3/blocks/block.h"
#include "md3/drive/controls_file.h"
#include "md3/drive/sparring.h"
#include "md3/import/recipe.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

fs::path fixture_path(const char* name) {
    return fs::path(MD3LAB_SOURCE) / "tests/fixtures" / name;
}

Bytes stored(const char* name) {
    return read_file(fixture_path(name));
}

TEST(Version1, ABlock) {
    const BlockText block = read_block(stored("version-1.block"));
    EXPECT_EQ(std::tuple(block.title, block.model, block.outward, block.is_leg, block.is_single),
              std::tuple("Long leg", "leg.md3", vec3(0, 1, 0), true, true));
    EXPECT_THAT(block.joints.at(0).moves, ElementsAre("thigh", "tag_knee"));
    const Warp& warp = block.handles.at(1).warp;
    EXPECT_EQ(std::tuple(warp.scale.x, warp.turn.y, warp.shift.z, warp.taper, warp.bend),
              std::tuple(2, 10, 1, 0.5, 20));
    EXPECT_EQ(std::pair(block.handles[0].frames.count, block.clips[1].count), std::pair(4, 12));
}

TEST(Version1, ACourse) {
    const Course course = read_course(stored("version-1.course"));
    ASSERT_EQ(course.brushes.size(), 4);
    EXPECT_EQ(std::tuple(course.start, course.start_yaw, course.labels.at(0).text),
              std::tuple(vec3(1, 2, 24.125), 90, "The ramp"));
    EXPECT_EQ(std::tuple(course.brushes[1].rise, course.brushes[2].colour, course.brushes[3].kind),
              std::tuple(vec2(1, 0), vec3(1, 0, 0), Brush::Kind::water));
}

TEST(Version1, AMediator) {
    const MediatorRules rules = read_mediator(stored("version-1.mediator"), character_inputs());
    ASSERT_EQ(rules.actions.size(), 3);
    const Choice& first = rules.actions[0].choices.at(0);
    EXPECT_EQ(std::tuple(first.conditions.size(), first.animations.size(), first.rate, first.looping),
              std::tuple(2U, 2U, 1.5F, true));
    EXPECT_TRUE(rules.actions[0].always && rules.actions[1].forced && rules.actions[1].restarts &&
                rules.actions[1].lock == forever && rules.actions[2].locks_for_animation);
    EXPECT_EQ(rules.transitions.at(0).via, "LEGS_LAND");
}

TEST(Version1, SparringRules) {
    const SparringRules rules = read_sparring_rules(stored("version-1.sparring"));
    ASSERT_EQ(rules.size(), 3);
    EXPECT_EQ(std::tuple(rules[0].team, rules[0].tests.at(0).value, rules[1].tests.size(), rules[2].action),
              std::tuple(Team::red, 30, 3U, FighterAction::approach));
}

TEST(Version1, ARecording) {
    EXPECT_THAT(
        read_controls(stored("recording-1.csv"), nullptr),
        ElementsAre(Controls{127, -64, 10, {12.5F, -3}, true, true, true, 3, true, true, true, "jump"}, Controls()));
}

TEST(Version1, AWeaponsRecipe) {
    const Recipe recipe = recipe_at(fixture_path("version-1-weapon.recipe"));
    EXPECT_EQ(std::pair(recipe.model, recipe.is_weapon), std::pair(std::string("models/weapons2/gun/gun.md3"), true));
}

TEST(Version1, SettingsOfAMaximisedWindowOutlastAnotherWindows) {
    const ui::Settings maximised{.window_width = 900, .window_height = 600, .window_maximised = true};
    EXPECT_EQ(app::load_settings(fixture_path("settings-1-maximised.json")), maximised);
    EXPECT_EQ(app::merged({}, {}, maximised), maximised);
}

}  // namespace

}  // namespace md3::test
