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

}  // namespace
}  // namespace md3::test
