#include "app/settings_file.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

TEST(Settings, EachWindowWritesOnlyItsOwnChanges) {
    const ui::Settings before{.recent = {"old", "older"}, .game_folders = {"a", "b", "c"}};
    const ui::Settings theirs{.recent = {"theirs", "old", "older"}, .game_folders = {"b", "c", "t"}, .scale = 2};
    const ui::Settings ours{.recent = {"older", "old"}, .game_folders = {"a", "b", "o"}, .smooth_edges = false};
    EXPECT_EQ(
        app::merged(theirs, before, ours),
        (ui::Settings{
            .recent = {"older", "theirs", "old"}, .game_folders = {"t", "b", "o"}, .scale = 2, .smooth_edges = false}));
    EXPECT_EQ(app::merged(theirs, before, before), theirs);
}

TEST(Settings, WhereTheUserLeftOffIsReadAndWritten) {
    const ui::Settings settings =
        app::read_settings(read_file(fs::path(MD3LAB_SOURCE) / "tests/fixtures/settings-1-left-off.json"));
    EXPECT_EQ(settings, (ui::Settings{.game_folders = {"/mods/games/baseq3"},
                                      .is_welcome_closed = true,
                                      .paint_program = "/usr/bin/gimp",
                                      .left_off = {{"/mods/md3-orc.pk3", "--model=orc/mine", "--weapon=railgun"},
                                                   "/mods/mine",
                                                   false,
                                                   "/art/elf.recipe"}}));
    EXPECT_EQ(app::read_settings(app::write_settings(settings)), settings);
}

}  // namespace
}  // namespace md3::test
