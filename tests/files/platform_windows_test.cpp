#include <windows.h>

#include <fstream>
#include <thread>

#include "md3/content/installed_games.h"
#include "md3/files/output.h"
#include "md3/files/platform.h"
#include "md3/view/arguments.h"
#include "tests/files/saving_fixture.h"

namespace md3::test {
namespace {

using OnWindows = Saving;

std::vector<fs::path> game_folders() {
    std::vector<fs::path> folders;
    for (const InstalledGame& found : installed_games()) folders.push_back(found.folder);
    return folders;
}

TEST_F(OnWindows, ASaveWaitsForAScannerButNotForEver) {
    std::ifstream scanner(game / "b/two");
    EXPECT_THAT(error_of([&] { save_files(files, state); }), HasSubstr("two cannot be written"));
    EXPECT_EQ(read_file(game / "a/one"), "old one");
    const std::jthread ending([&] {
        Sleep(300);
        scanner.close();
    });
    save_files(files, state);
    EXPECT_EQ(read_file(game / "b/two"), large);
}

TEST_F(OnWindows, ADevicesNameIsRefusedAsAFileAndAsAFolder) {
    EXPECT_THAT(error_of([&] { write_picture(game / "con.png", "a"); }), HasSubstr("'con' for a device"));
    EXPECT_THAT(error_of([&] { require_writable(game / "aux/a.md3"); }), HasSubstr("'aux' for a device"));
}

TEST_F(OnWindows, AViewedArchiveCanBeReplaced) {
    game.write({{"a.pk3", zipped(tiny_game())}});
    const auto loaded = load(game / "a.pk3");
    EXPECT_NO_THROW(game.write({{"a.pk3", "another"}}));
}

TEST_F(OnWindows, AViewedImageCanBeReplaced) {
    game.write(moved_to("loose", tiny_game()));
    const auto loaded = load(game / "loose");
    const fs::path image = game / "loose" / tiny_folder / "body.tga";
    game.write({{"another.tga", "another"}});
    ASSERT_TRUE(fs::exists(image));
    EXPECT_TRUE(MoveFileExW((game / "another.tga").c_str(), image.c_str(), MOVEFILE_REPLACE_EXISTING));
}

TEST_F(OnWindows, ACopiedCommandIsQuotedForCmd) {
    EXPECT_EQ(shell_line(std::vector<std::string>{"a b"}), R"("a b")");
}

TEST_F(OnWindows, ANetworkPathKeepsBothSlashes) {
    EXPECT_EQ(utf8_of(tidy_path(disk_path(R"(\\server\share\a\..\b\)"))), "//server/share/b");
}

TEST_F(OnWindows, GamesAreFoundUnderBothProgramFiles) {
    game.write({{"programs/OpenArena/baseoa/a", "a"}, {"programs/Quake III Arena/baseq3/a", "a"}});
    for (const char* name : {"ProgramFiles", "ProgramFiles(x86)"}) {
        const fs::path key = disk_path(name);
        const fs::path before = disk_path(environment_variable(name));
        SetEnvironmentVariableW(key.c_str(), (game / "programs").c_str());
        const std::vector<fs::path> folders = game_folders();
        SetEnvironmentVariableW(key.c_str(), before.c_str());
        EXPECT_THAT(folders, testing::IsSupersetOf(
                                 {game / "programs/OpenArena/baseoa", game / "programs/Quake III Arena/baseq3"}))
            << name;
    }
}

TEST_F(OnWindows, GamesAreFoundThroughSteamAndGog) {
    game.write({{"stéam/steamapps/common/Quake 3 Arena/baseq3/a", "a"}, {"gog/baseq3/a", "a"}});
    // Both roots lead to keys of the test's own, so that a real installation's are left alone.
    HKEY own = nullptr;
    ASSERT_EQ(RegCreateKeyW(HKEY_CURRENT_USER, L"Software\\md3lab-test", &own), ERROR_SUCCESS);
    const auto set = [&](const wchar_t* key, const wchar_t* name, const fs::path& path) {
        RegSetKeyValueW(own, key, name, REG_SZ, path.c_str(), static_cast<DWORD>(2 * path.native().size() + 2));
    };
    set(L"Software\\Valve\\Steam", L"SteamPath", game / "stéam");
    set(L"SOFTWARE\\GOG.com\\Games\\1441704920", L"path", game / "gog");
    for (HKEY root : {HKEY_CURRENT_USER, HKEY_LOCAL_MACHINE}) RegOverridePredefKey(root, own);
    const std::vector<fs::path> folders = game_folders();
    for (HKEY root : {HKEY_CURRENT_USER, HKEY_LOCAL_MACHINE}) RegOverridePredefKey(root, nullptr);
    RegDeleteTreeW(HKEY_CURRENT_USER, L"Software\\md3lab-test");
    EXPECT_THAT(folders,
                testing::IsSupersetOf({game / "stéam/steamapps/common/Quake 3 Arena/baseq3", game / "gog/baseq3"}));
}

}  // namespace
}  // namespace md3::test
