#include <tuple>

#include "tests/support/test_shell.h"
#include "ui/modes/build/grips.h"
#include "ui/session/opening.h"

namespace md3::test {
namespace {

Files rig_on_a_mod() {
    Files files = moved_to("mod", tiny_game());
    files["a.rig"] = "name mine\nmakes head\ncontent mod\nplayer tiny\npiece a is host\n";
    files["game/empty"] = "";
    return files;
}

void bake_into(TestShell& user, const fs::path& folder) {
    user.run("rig.bake");
    user.enter_name("mine");
    user.enter_path(folder);
}

TEST(BuildMode, ASecondBakeAsksBeforeItReplacesAChangedModelAndItsResultIsShown) {
    const TempFolder home(rig_on_a_mod());
    TestShell user(home, home / "a.rig");
    bake_into(user, home / "out");
    user.click("Close");
    const std::string skin = "out/models/players/heads/mine/head_red.skin";
    home.write({{skin, "h_baked,mine\n"}});
    bake_into(user, home / "out");
    EXPECT_THAT(std::get<ui::Confirmation>(*user.session.question).words,
                HasSubstr("are kept in models/players/heads"));
    user.click("Close");
    fs::remove(home / "out/models/players/heads/mine/mine-bake.manifest");
    bake_into(user, home / "out");
    EXPECT_EQ(user.question(), "Replace your files?");
    EXPECT_EQ(read_file(home / skin), "h_baked,mine\n");
    user.click("Replace all");
    EXPECT_NE(read_file(home / skin), "h_baked,mine\n");
    EXPECT_EQ(user.question(), "Baked");
    user.click("Show it");
    EXPECT_EQ(user.shell.current().info.name, "View");
    EXPECT_EQ(user.session.figure().outfit.head.name, "*mine");
    user.run("mode.build");
    EXPECT_TRUE(user.session.figure().outfit.head.empty());
}

TEST(BuildMode, AnAnswerThatFailsLeavesTheRigWhole) {
    const TempFolder home(Files{{"a.rig", "makes creature\npiece a is body\npoint 0 0 0 5\npoint 9 0 0 5\n"},
                                {"broken.rig", "piece a was body"}});
    TestShell user(home, home / "a.rig");
    user.run("rig.add_point");
    const Json edited = user.reported("rig");
    user.open(home / "broken.rig");
    user.click("Discard");
    EXPECT_THAT(user.session.notice.text, HasSubstr("broken.rig: line 1"));
    EXPECT_EQ(user.reported("rig"), edited);
    user.run("rig.undo");
    EXPECT_EQ(ui::window_title(user.shell).front() == '*', false);
}

TEST(BuildMode, ARigKeepsItsContentWhenTheGameFoldersChange) {
    const TempFolder home(rig_on_a_mod());
    TestShell user(home, home / "a.rig");
    const auto shown = [&] {
        return std::tuple(user.reported("rig"), user.session.figure().outfit.model.text(), user.session.notice.text);
    };
    const auto before = shown();
    ui::add_game_folder(user.session, home / "game");
    user.settle();
    EXPECT_EQ(shown(), before);
    ui::remove_game_folder(user.session, utf8_of(home / "game"));
    user.settle();
    EXPECT_EQ(shown(), before);
}

TEST(Grips, TheHeldOneWinsAndOtherwiseTheNearestWithinReach) {
    const std::vector<ui::Grip> grips{{{ui::Grab::Kind::handle, 0}, "a", {0, 0}},
                                      {{ui::Grab::Kind::handle, 1}, "b", {10, 0}}};
    EXPECT_EQ(ui::grip_in_use(grips, {}, {6, 0}, 8), &grips[1]);
    EXPECT_EQ(ui::grip_in_use(grips, {}, {30, 0}, 8), nullptr);
    EXPECT_EQ(ui::grip_in_use(grips, grips[0].grab, {10, 0}, 8), grips.data());
}

}  // namespace
}  // namespace md3::test
