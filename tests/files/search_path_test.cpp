#include "tests/support/support.h"

namespace md3::test {
namespace {

std::string text_at(const ContentRoots& roots, std::string_view path) {
    Cache cache;
    const auto file = open_content(roots, cache).search.find(path);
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

TEST(SearchPath, AFolderIsListedFromAllItsSourcesInAnySpelling) {
    const TempFolder game(
        {{"a.pk3", zipped(Files{{"models/one/a.md3", ""}, {"models/two/b.md3", ""}})},
         {"b.pk3", zipped(Files{{"MODELS/TWO/c.md3", ""}, {"models/two.x/f", ""}, {"models/two0/g", ""}})},
         {"models/Two/d.md3", "loose"},
         {"models/tWo/e.md3", ""}});
    Cache cache;
    const SearchPath search = open_content({game.path()}, cache).search;
    EXPECT_THAT(search.list("models").folders, ElementsAre("one", testing::StrCaseEq("two"), "two.x", "two0"));
    EXPECT_THAT(search.list("models/two").files, ElementsAre("b.md3", "c.md3", "d.md3", "e.md3"));
    EXPECT_EQ(search.find_all("models/two/d.md3").size(), 1);
    EXPECT_EQ(search.find("models//./two/d.md3").value().read(), "loose");
}

/// Holds one file, and counts how often it is asked anything.
struct CountingSource final : Source {
    CountingSource(std::string folder, int& counter) : own(std::move(folder)), asked(counter) {}
    [[nodiscard]] const std::string& name() const override { return own; }
    [[nodiscard]] Bytes read(const Entry& /*entry*/) const override { return {}; }
    [[nodiscard]] std::optional<Entry> find(std::string_view path) const override {
        ++asked;
        return path == own + "/a" ? std::optional(Entry{std::string(path)}) : std::nullopt;
    }
    [[nodiscard]] Listing list(std::string_view folder) const override {
        ++asked;
        return folder.empty() ? Listing{.folders = {own}} : Listing{.files = {"a"}};
    }
    std::string own;
    int& asked;
};

TEST(SearchPath, ALookupAsksOnlyTheSourcesThatHaveTheFile) {
    int asked = 0;
    std::vector<Mount> mounts(100);
    for (int i = 0; Mount & mount : mounts) mount.source = std::make_shared<CountingSource>(std::to_string(i++), asked);
    const SearchPath search(mounts);
    for (int i = 0; i < 100; ++i) {
        EXPECT_TRUE(search.find(fmt::format("{}/a", i)));
        EXPECT_FALSE(search.find(fmt::format("{}/b", i)));
    }
    EXPECT_EQ(asked, 300) << "each lists its top and its folder, and finds its file";
}

TEST(SearchPath, DeepAndManyFoldersAreAllSearchedOrTheLimitIsNamed) {
    Files files{{"models/1/2/3/4/5/6/7/8/9/10/11/deep.md3", "x"}};
    for (int i = 0; i < 4100; ++i) files[fmt::format("models/many/{}/a.md3", i)] = "x";
    const auto models_in = [](const Files& entries) {
        const SearchPath search({{std::make_shared<Archive>("a.pk3", zipped(entries))}});
        return search.files_below("models", std::array<std::string_view, 1>{"md3"});
    };
    EXPECT_EQ(models_in(files).size(), 4101);
    const std::string too_deep = "models/" + replaced(std::string(65, 'x'), "x", "x/") + "a.md3";
    EXPECT_THAT(error_of([&] { models_in({{too_deep, "x"}}); }), HasSubstr("64 deep"));
}

TEST(SearchPath, NoRequestLeavesIt) {
    const TempFolder folder(
        {{"secret.txt", "x"}, {"inner/models/a.txt", "a"}, {"inner/p.pk3", zipped(Files{{"../up.txt", "x"}})}});
    for (const std::string& path :
         {std::string("../secret.txt"), std::string("../up.txt"), '/' + utf8_of(folder / "secret.txt")}) {
        EXPECT_EQ(text_at({folder / "inner"}, path), "not found") << path;
    }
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

TEST(Archive, AnEntryThatMovedWhileItWasReadIsReadAgainFromTheNewArchive) {
    const TempFolder game({{"a.pk3", pack_of("same")}});
    Cache cache;
    const auto read = [&](const Content& content) {
        return cache.parsed(content.search.find("a.txt").value(), "text",
                            [](const Bytes& bytes) { return std::make_shared<Bytes>(bytes); });
    };
    const Content before = open_content({game.path()}, cache);
    game.write({{"a.pk3", zipped(Files{{"0.txt", "first"}, {"a.txt", "same"}})}});
    EXPECT_THAT(read(before).error, HasSubstr("has changed"));
    EXPECT_EQ(read(open_content({game.path()}, cache)).error, "");
}

TEST(Archive, ADamagedEntryIsRefused) {
    Bytes bytes = zipped(Files{{"a.txt", Bytes(5000, 'a')}});
    bytes[bytes.find("PK\x01\x02") + 16] ^= 1;  // Its checksum.
    const Archive archive("test", bytes);
    EXPECT_THAT(error_of([&] { return archive.read(*archive.find("a.txt")); }), HasSubstr("damaged"));
}

}  // namespace
}  // namespace md3::test
