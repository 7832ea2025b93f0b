#include "tests/support/test_shell.h"

namespace md3::test {
namespace {

TEST(DriveMode, UndoBringsBackWhatATauntANewRecordingOrAnotherCourseTookInTurnWithEdits) {
    const TempFolder home(moved_to("game", tiny_game()));
    TestShell user(home, home / "game");
    const auto ticks_after = [&](std::string_view command) {
        user.run(command);
        return user.reported("drive")["ticks"];
    };
    user.run("mode.drive");
    user.shell.mode().advance(1600);
    user.run("drive.replay");
    user.run("drive.play");
    EXPECT_EQ(ticks_after("drive.taunt"), 1);
    EXPECT_THAT(user.session.notice.text, HasSubstr("1.6 s"));
    user.run("mode.view");
    user.add_tag("tag_later");
    user.run("mode.drive");
    EXPECT_EQ(ticks_after("edit.undo"), 1);
    EXPECT_THAT(user.unsaved(), IsEmpty());
    EXPECT_EQ(ticks_after("edit.undo"), 200);
    EXPECT_EQ(ticks_after("edit.redo"), 1);
    EXPECT_EQ(ticks_after("edit.undo"), 200);

    for (const char* command : {"drive.new", "drive.flat"}) {
        EXPECT_EQ(ticks_after(command), 0);
        EXPECT_EQ(ticks_after("edit.undo"), 200);
    }
}

}  // namespace
}  // namespace md3::test
