#include "md3/content/path_guess.h"

#include "tests/support/support.h"

namespace md3::test {
namespace {

PathGuess guess_in(const std::vector<std::string>& files, const fs::path& path, bool is_folder = true) {
    return guess_path(
        path, is_folder,
        [&](const fs::path& folder) {
            Listing listing;
            for (const std::string& file : files) {
                const fs::path rest = fs::path(file).lexically_relative(folder);
                if (*rest.begin() != "..")
                    (rest.has_parent_path() ? listing.folders : listing.files).push_back(rest.begin()->string());
            }
            return listing;
        },
        built_in_games());
}

TEST(PathGuess, FoldersAreKnownByWhatTheyHoldAndWhereTheyLie) {
    using enum PathKind;
    const std::vector<std::string> files{"/q3/baseq3/pak0.pk3", "/q3/mod/models/players/elf/lower.md3",
                                         "/q3/mod/models/old/lower.md3", "/art/elf/lower.md3", "/art/models/hat.md3"};
    EXPECT_EQ(guess_in(files, "/q3"), (PathGuess{game_folder, "/q3/baseq3"}));
    EXPECT_EQ(guess_in(files, "/q3/mod"), (PathGuess{game_folder, "/q3/mod"}));
    EXPECT_EQ(guess_in(files, "/q3/mod/models/players"), (PathGuess{inside_game, "/q3/mod/models/players", "/q3/mod"}));
    EXPECT_EQ(guess_in(files, "/q3/mod/models/old"), (PathGuess{loose_files, "/q3/mod/models/old", "/q3/mod"}));
    EXPECT_EQ(guess_in(files, "/art/elf"), (PathGuess{loose_files, "/art/elf"}));
    EXPECT_EQ(guess_in(files, "/"), (PathGuess{collection, "/"}));
    EXPECT_EQ(guess_in(files, "/q3/baseq3/pak0.pk3", false), (PathGuess{archive, "/q3/baseq3/pak0.pk3"}));
    EXPECT_EQ(guess_in(files, "/art/models/hat.md3", false),
              (PathGuess{inside_game, "/art/models", "/art", "hat.md3"}));
    EXPECT_EQ(guess_in(files, "/q3/mod/models/players/elf/lower.md3", false),
              (PathGuess{inside_game, "/q3/mod/models/players/elf", "/q3/mod", "lower.md3"}));
}

TEST(PathGuess, AFileThatIsNotOursIsNamedAndNeverStandsForItsNeighbours) {
    const Bytes pack = zipped(tiny_game());
    const std::vector<std::array<std::string, 3>> cases{
        {"x.rar", "Rar!\x1A\7", "it is a RAR archive. Unpack it"},
        {"x.7z", "", "it is a 7-Zip archive. Unpack it"},
        {"x.pk3.1", pack, "it is a zip archive. Give it a name that ends in .pk3"},
        {"x.pk3.2", "", "it is no kind of file that md3lab opens"},
        {"x.zip.part", pack, "it is an unfinished download"},
        {"x.pk3", "Rar!\x1A\7 and more", "it is a RAR archive, not a zip archive. Unpack it"},
        {"page.zip", "\n<!DOCTYPE html>\n<title>Your download will start</title>", "it is a web page, not a zip"},
        {"half.zip", pack.substr(0, pack.size() / 2), "it is a zip archive that is cut short"},
        {"._lower.md3", "x", "it holds only what macOS notes"}};
    for (const auto& [name, bytes, message] : cases) {
        const TempFolder folder(tiny_player());
        folder.write({{name, bytes}});
        EXPECT_THAT(error_of([&, path = folder / name] { load(path); }),
                    HasSubstr(fmt::format("{}: {}", name, message)));
    }
}

TEST(PathGuess, OnlyInAPlayersFolderDoesAnyOtherFileOpenTheFolder) {
    const TempFolder game(tiny_game({{"readme.txt", "hi"},
                                     {"/models/hats/readme.txt", "hi"},
                                     {"/models/hats/hat.md3", write_model(triangle_model("hat", 1))}}));
    EXPECT_TRUE(load(game / "models/players/tiny/readme.txt")->main_figure.player);
    EXPECT_THAT(error_of([&] { load(game / "models/hats/readme.txt"); }), HasSubstr("no kind of file"));
}

}  // namespace
}  // namespace md3::test
