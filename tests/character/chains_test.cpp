#include "md3/character/posing.h"
#include "tests/support/biped_maker.h"

namespace md3::test {
namespace {

/// How far a joint is from where it would be if its chain were stiff, in each frame.
std::vector<vec3> swing_of(const Trial& trial, std::string_view name, std::string_view joint) {
    const Biped& biped = trial.body().biped;
    const MadeRow& row = trial.row(name);
    const std::size_t node = *find_joint(biped, joint);
    std::vector<vec3> swings;
    for (std::size_t i = 0; i < row.frames.size(); ++i)
        swings.push_back(joint_in(biped, row.frames[i], node).origin - joint_in(biped, row.unkeyed[i], node).origin);
    return swings;
}

float widest_swing(const Trial& trial, std::string_view name, std::string_view joint) {
    float widest = 0;
    for (const vec3& swing : swing_of(trial, name, joint)) widest = std::max(widest, glm::length(swing));
    return widest;
}

Gltf dressed() {
    return biped_gltf({.has_chains = true});
}

TEST(Chains, OneSwingsInTheRowsOfItsPartTheSameEachTime) {
    const Trial trial("loose Tail", dressed());
    EXPECT_THAT(trial.imported.warnings, testing::IsEmpty());
    EXPECT_TRUE(trial.imported.files == Trial("loose Tail", dressed()).imported.files);
    EXPECT_GT(widest_swing(trial, "LEGS_RUN", "Tail.2"), 2);
    EXPECT_LT(widest_swing(trial, "LEGS_IDLE", "Tail.2"), 1);
    EXPECT_EQ(widest_swing(trial, "TORSO_GESTURE", "Tail.2"), 0);
    EXPECT_LT(widest_swing(Trial("loose Tail swing 0.1", dressed()), "LEGS_RUN", "Tail.2"),
              widest_swing(trial, "LEGS_RUN", "Tail.2") / 2);
}

TEST(Chains, ALoopIsClosedAndAnyOtherRowEndsAtRest) {
    const Trial trial("loose Tail swing 1", dressed());
    for (const char* row : {"LEGS_RUN", "LEGS_WALK", "LEGS_BACK", "LEGS_SWIM", "LEGS_IDLE"}) {
        const std::vector<vec3> swings = swing_of(trial, row, "Tail.2");
        float longest_step = 0;
        for (std::size_t i = 1; i < swings.size(); ++i)
            longest_step = std::max(longest_step, glm::distance(swings[i - 1], swings[i]));
        EXPECT_LE(glm::distance(swings.back(), swings[0]), 1.2 * longest_step) << row;
    }
    EXPECT_GT(widest_swing(trial, "LEGS_LAND", "Tail.2"), 0.2);
    EXPECT_LT(glm::length(swing_of(trial, "LEGS_LAND", "Tail.2").back()), 0.01);
}

TEST(Chains, OneGoesIntoThePartThatIsChosenAndIsToldWhatThatMeans) {
    const auto triangles = [](const Trial& trial, const char* part) {
        return triangle_count(model_of(trial.imported, fmt::format("models/players/trial/{}.md3", part)));
    };
    const Trial own("loose Cape in torso\nloose Hair\nloose Chest\nloose Cape.1", dressed());
    EXPECT_THAT(own.imported.warnings,
                testing::UnorderedElementsAre(HasSubstr("'Cape' spans both parts, and lies in the torso"),
                                              HasSubstr("'Hair' hangs from the head, which the game never animates"),
                                              HasSubstr("'Chest' carries a limb"), HasSubstr("'Cape.1' is part of")));
    EXPECT_EQ(widest_swing(own, "LEGS_RUN", "Cape.2"), 0);
    EXPECT_GT(widest_swing(own, "TORSO_ATTACK2", "Cape.2"), 0.2);
    EXPECT_EQ(widest_swing(own, "TORSO_ATTACK2", "Hair.2"), 0);

    const Trial moved("loose Cape in legs\nloose Hair in torso", dressed());
    EXPECT_THAT(moved.imported.warnings,
                testing::UnorderedElementsAre(HasSubstr("hangs from the torso, but lies in the legs"),
                                              HasSubstr("does not turn with the head")));
    for (const vec3& swing : swing_of(moved, "LEGS_RUN", "Cape.2")) EXPECT_LT(swing.x, -2) << "it trails behind";
    EXPECT_GT(widest_swing(moved, "TORSO_GESTURE", "Hair.2"), 0.1);
    EXPECT_GT(triangles(moved, "lower"), triangles(own, "lower") + 60);
    EXPECT_LT(triangles(moved, "head"), triangles(own, "head") - 60);
}

TEST(Chains, ACorpseDoesNotRestOnItsTailOrCape) {
    const Trial plain;
    const Trial tailed("", biped_gltf({.has_chains = true}));
    for (const char* row : {"BOTH_DEATH1", "BOTH_DEATH2", "BOTH_DEATH3"})
        EXPECT_NEAR(tailed.place(tailed.row(row).frames.back(), Bone::hips).z,
                    plain.place(plain.row(row).frames.back(), Bone::hips).z, 2)
            << row;
}

TEST(Chains, ACapeSwingsInARunWithNoFurtherChoice) {
    const Trial trial("loose Cape", dressed());
    EXPECT_THAT(trial.imported.warnings, testing::IsEmpty());
    for (const vec3& swing : swing_of(trial, "LEGS_RUN", "Cape.2")) EXPECT_LT(swing.x, -1) << "it trails behind";
    const Biped& biped = trial.body().biped;
    EXPECT_FALSE(motion::is_in_legs(half_bone_of(biped, *find_joint(biped, "Cape"))));
    EXPECT_TRUE(motion::is_in_legs(half_bone_of(biped, *find_joint(biped, "Cape.2"))));
}

}  // namespace
}  // namespace md3::test
