#include "tests/support/support.h"

namespace md3::test {
namespace {

std::string text_at(const Places& places, std::string_view path) {
    Cache cache;
    const auto file = open_content(places, cache).search.find(path);
    return file ? file->read() : "not found";
}

Bytes pack_of(const std::string& text) {
    return zipped(Files{{"a.txt", text}});
}

TEST(SearchPath, TheLaterArchiveWinsByUpperCaseName) {
    const auto winner = [](const std::string& first, const std::string& second) {
        return text_at({TempFolder({{first, pack_of(first)}, {second, pack_of(second)}}).path()}, "a.txt");
    };
    EXPECT_EQ(winner("pak9.pk3", "pak10.pk3"), "pak9.pk3");
    EXPECT_EQ(winner("_a.pk3", "z.pk3"), "_a.pk3");
    EXPECT_EQ(winner("p.pk3", "p-mature.pk3"), "p.pk3");
}

TEST(SearchPath, LooseFilesBeatArchivesAndPk3dirsSortAmongThem) {
    const TempFolder game({{"a.pk3", pack_of("a")}, {"b.pk3dir/a.txt", "b"}});
    EXPECT_EQ(text_at({game.path()}, "a.txt"), "b");
    game.write({{"c.pk3", pack_of("c")}, {"d.pk3", "not a zip"}});
    EXPECT_EQ(text_at({game.path()}, "a.txt"), "c");
    game.write({{"A.TXT", "loose"}});
    EXPECT_EQ(text_at({game.path()}, "\\a.txt"), "loose");
}

TEST(SearchPath, ThePathBeatsBasesAndALaterBaseAnEarlier) {
    const TempFolder folder(
        {{"one/p.pk3", pack_of("one")}, {"two/p.pk3", pack_of("two")}, {"own.pk3", pack_of("own")}});
    EXPECT_EQ(text_at({{}, {folder / "one", folder / "two"}}, "a.txt"), "two");
    EXPECT_EQ(text_at({folder / "own.pk3", {folder / "two"}}, "a.txt"), "own");
}

TEST(SearchPath, AModLiesOverTheBaseGameBesideIt) {
    const TempFolder install(
        {{"baseq3/pak0.pk3", zipped(Files{{"a.txt", "base"}, {"b.txt", "base"}})}, {"mod/z.pk3", pack_of("mod")}});
    EXPECT_EQ(text_at({install / "mod"}, "a.txt"), "mod");
    EXPECT_EQ(text_at({install / "mod"}, "b.txt"), "base");
    EXPECT_EQ(text_at({install.path()}, "a.txt"), "base");
}

TEST(SearchPath, ABranchHoldsOnlyTheSourcesOfItsFolderEachOnce) {
    const TempFolder game({{"a.pk3", zipped(Files{{"models/one/a.md3", ""}, {"models/two/b.md3", ""}})},
                           {"b.pk3", zipped(Files{{"MODELS/TWO/c.md3", ""}})},
                           {"models/Two/d.md3", ""},
                           {"models/tWo/e.md3", ""}});
    Cache cache;
    const std::vector<Branch> branches = open_content({game.path()}, cache).search.branches("models");
    ASSERT_EQ(branches.size(), 2);
    EXPECT_EQ(branches[0].name, "one");
    EXPECT_EQ(branches[0].search.mounts.size(), 1);
    EXPECT_EQ(branches[1].search.mounts.size(), 3);
    EXPECT_THAT(branches[1].search.list("models/two").files, testing::ElementsAre("b.md3", "c.md3", "d.md3", "e.md3"));
}

TEST(SearchPath, NoRequestLeavesIt) {
    const TempFolder folder(
        {{"secret.txt", "x"}, {"inner/models/a.txt", "a"}, {"inner/p.pk3", zipped(Files{{"../up.txt", "x"}})}});
    for (const std::string& path :
         {std::string("../secret.txt"), std::string("../up.txt"), '/' + utf8_of(folder / "secret.txt")}) {
        EXPECT_EQ(text_at({folder / "inner"}, path), "not found") << path;
    }
}

TEST(SearchPath, LinksThatLoopEnd) {
    const TempFolder game(tiny_game());
    fs::create_directory_symlink(".", game / "models/loop");
    fs::create_directory_symlink(".", game / "models/LOOP");
    EXPECT_FALSE(list_models(load(game.path())->content, Role::base).empty());
}

TEST(Archive, AnEntryThatLiesAboutItsSizeIsRefused) {
    Bytes bytes = zipped(Files{{"a.txt", Bytes(5000, 'a')}});
    bytes[bytes.find("PK\x01\x02") + 25] = 0;
    const Archive archive("test", bytes);
    EXPECT_THAT(error_of([&] { return archive.read(*archive.find("A.txt")); }), HasSubstr("unpack"));
}

TEST(Archive, OnlyOneMayLieInAnother) {
    const TempFolder folder({{"a.zip", zipped(Files{{"b.zip", zipped(Files{{"c.pk3", zipped(tiny_game())}})}})}});
    EXPECT_THAT(error_of([&] { load(folder / "a.zip"); }), HasSubstr("one archive inside another, no deeper"));
}

TEST(Disk, AFailedWriteLeavesNothingBehind) {
    const TempFolder folder(Files{{"taken/x", "x"}});
    EXPECT_THAT(error_of([&] { write_file(folder / "taken", "bytes"); }), HasSubstr("taken cannot be written"));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace md3::test
