#include "md3/files/folder_output.h"

#include "tests/support/support.h"

namespace md3::test {
namespace {

/// What md3lab wrote last, what is on disk now, and what md3lab has made now.
FolderPlan plan_for(const Files& last, const Files& changed, const Files& made, Overwrite overwrite = Overwrite::own) {
    const TempFolder game;
    game.write(plan_folder_output({game.path(), "a.manifest", last}, Overwrite::own).files);
    game.write(changed);
    return plan_folder_output({game.path(), "a.manifest", made}, overwrite);
}

TEST(FolderOutput, WhatOnlyOneSideHasChangedIsTakenFromThatSide) {
    const FolderPlan plan = plan_for({{"a.md3", "old"}, {"b.md3", "old"}, {"c.md3", "old"}}, {{"b.md3", "mine"}},
                                     {{"a.md3", "new"}, {"b.md3", "old"}, {"c.md3", "old"}, {"d.md3", "new"}});
    EXPECT_THAT(plan.written, ElementsAre("a.md3", "d.md3", "a.manifest"));
    EXPECT_THAT(plan.kept, ElementsAre("b.md3"));
    EXPECT_EQ(plan.files.at("b.md3"), "mine");
    EXPECT_THAT(plan.conflicts, IsEmpty());
}

TEST(FolderOutput, WhereBothHaveAnImageIsKeptAndAModelIsAConflict) {
    const auto plan_with = [](Overwrite overwrite) {
        return plan_for({{"a.md3", "old"}, {"a.tga", "old"}}, {{"a.md3", "mine"}, {"a.tga", "mine"}, {"b.tga", "mine"}},
                        {{"a.md3", "new"}, {"a.tga", "new"}, {"b.tga", "new"}}, overwrite);
    };
    EXPECT_THAT(plan_with(Overwrite::own).conflicts, ElementsAre("a.md3", "b.tga"));
    EXPECT_THAT(plan_with(Overwrite::own).outdated, ElementsAre("a.tga"));
    EXPECT_THAT(plan_with(Overwrite::all_but_paint).lost, ElementsAre("a.md3", "b.tga"));
    EXPECT_THAT(plan_with(Overwrite::anything).lost, ElementsAre("a.md3", "a.tga", "b.tga"));
}

TEST(FolderOutput, AConfigKeepsAPersonsKeywordsOverANewTable) {
    const Files last{{"animation.cfg", "sex n\n0\t5\t0\t15\n"}};
    const Files made{{"animation.cfg", "sex n\n0\t9\t0\t15\n"}};
    EXPECT_EQ(plan_for(last, {{"animation.cfg", "sex f\r\n0 5 0 15\r\n"}}, made).files.at("animation.cfg"),
              "sex f\r\n0\t9\t0\t15\n");
    EXPECT_THAT(plan_for(last, {{"animation.cfg", "sex n\n0 5 0 30\n"}}, made).conflicts, ElementsAre("animation.cfg"));
}

TEST(FolderOutput, AManifestOfVersion1IsReadAndWrittenAsItIs) {
    const Bytes fixture = read_file(fs::path(MD3LAB_SOURCE) / "tests/fixtures/version-1.manifest");
    EXPECT_EQ(read_manifest(fixture).at("models/a/my lamp.md3"), section_digests("my lamp.md3", "a"));
    EXPECT_EQ(write_manifest(read_manifest(fixture)), fixture);
}

}  // namespace
}  // namespace md3::test
