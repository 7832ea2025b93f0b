#include "tests/support/support.h"

namespace md3::test {
namespace {

TEST(SearchPath, LinksThatLoopEnd) {
    const TempFolder game(tiny_game());
    fs::create_directory_symlink(".", game / "models/loop");
    fs::create_directory_symlink(".", game / "models/LOOP");
    EXPECT_FALSE(list_models(load(game.path())->content, SourceRole::base).empty());
}

TEST(Archive, NoFileStaysOpen) {
    const TempFolder game({{"a.pk3", zipped({{"a.txt", "a"}})}, {"b.pk3", zipped({{"a.txt", "b"}})}});
    const auto open_files = [] { return std::distance(fs::directory_iterator("/proc/self/fd"), {}); };
    const auto before = open_files();
    Cache cache;
    const Content content = open_content({game.path()}, cache);
    EXPECT_EQ(content.search.find("a.txt").value().read(), "b");
    EXPECT_EQ(open_files(), before);
}

TEST(SearchPath, ALinkUpwardInACollectionIsNotFollowed) {
    const TempFolder collection(Files{{"a/b/deep/lower.md3", "x"}, {"other/lower.md3", "x"}});
    fs::create_directory_symlink("..", collection / "a/up");
    EXPECT_EQ(load(collection.path())->catalogue.players.size(), 2);
}

}  // namespace
}  // namespace md3::test
