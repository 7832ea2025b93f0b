#include "tests/support/test_shell.h"

namespace md3::test {
namespace {

TEST(Commands, EachHasAMenuAndNoKeyMeansTwoThingsInOneMode) {
    const ui::Shell shell([] {});
    for (const ui::ModeEntry& entry : shell.modes) {
        const ui::CommandList& all = entry.commands.offered;
        EXPECT_EQ(all.front().id, "file.open");
        for (const ui::Command& one : all) {
            EXPECT_FALSE(one.title.empty() || one.menu.empty()) << one.id;
            EXPECT_EQ(std::ranges::count(all, one.id, &ui::Command::id), 1) << one.id;
            EXPECT_EQ(one.needs.what.empty(), !one.needs.is_met) << one.id;
            EXPECT_TRUE(one.shortcut.empty() || std::ranges::count(all, one.shortcut, &ui::Command::shortcut) == 1)
                << one.id;
        }
    }
}

TEST(Commands, AKeyMeansWhatThePresentModeSays) {
    const TempFolder home(moved_to("game", tiny_game()));
    TestShell user(home, home / "game");
    ui::run_shortcut(user.shell.commands(), "G");
    EXPECT_TRUE(user.session.display.shows(Overlay::grid));
    user.run("mode.drive");
    ui::run_shortcut(user.shell.commands(), "G");
    EXPECT_TRUE(user.session.display.shows(Overlay::grid));
    EXPECT_EQ(error_of([&] { user.run("view.grid"); }), "view.grid is disabled");
}

TEST(Commands, WithNothingOpenEveryOneIsHarmless) {
    const TempFolder home;
    TestShell user(home, {});
    for (const ui::Command& command : user.shell.commands().offered) {
        ui::is_checked(user.shell.commands(), command);
        if (command.needs_scene) ui::run(user.shell.commands(), command.id);
    }
    user.settle();
    EXPECT_EQ(user.question(), "");
    EXPECT_EQ(user.session.notice.text, "");
}

TEST(Commands, AProfileFromAFileStaysWhenSomethingElseIsOpened) {
    Files files = moved_to("game", tiny_game());
    files["mine.game"] = read_file(fs::path(MD3LAB_SOURCE) / "tests/fixtures/version-1.game");
    const TempFolder home(files);
    TestShell user(home, home / "game");
    user.run("outfit.choose_game");
    user.enter_path(home / "mine.game");
    EXPECT_EQ(user.session.figure().game->file, utf8_of(home / "mine.game"));
    user.open(home / "game" / tiny_folder);
    EXPECT_EQ(user.session.figure().game->file, utf8_of(home / "mine.game"));
}

}  // namespace
}  // namespace md3::test
