#include "md3/content/installed_games.h"

#include <algorithm>
#include <array>
#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/files/process.h"
#include "md3/files/system.h"

namespace md3 {
namespace {

std::vector<fs::path> places_of(std::string_view written) {
    const std::size_t end = written.find("}/");
    if (!written.starts_with('{') || end == std::string_view::npos) return {home_folder() / disk_path(written)};
    const std::string_view name = written.substr(1, end - 1);
    std::vector<fs::path> places = name == "data" ? std::vector{data_folder()} : installation_places(name);
    for (fs::path& place : places) place /= disk_path(written.substr(end + 2));
    return places;
}

/// A profile may come with a download, so only the built-in ones may say which programs to start.
std::vector<Launcher> launchers_for(const Game& game) {
    std::vector<Launcher> launchers;
    for (const auto& known : built_in_games()) {
        if (known->player_folders[0] == game.player_folders.at(0))
            std::ranges::copy(known->launchers, std::back_inserter(launchers));
    }
    return launchers;
}

StartableGame startable(const Launcher& launcher, const fs::path& program) {
    return {launcher.title, launcher.map, tidy_path(places_of(launcher.user_folder).at(0)), tidy_path(program)};
}

}  // namespace

std::vector<InstalledGame> installed_games() {
    std::vector<InstalledGame> found;
    for (const auto& game : built_in_games()) {
        for (const Installation& installation : game->installations) {
            for (const fs::path& place : places_of(installation.folder)) {
                const fs::path folder = tidy_path(place);
                if (disk_state(folder).kind == DiskKind::folder &&
                    std::ranges::count(found, folder, &InstalledGame::folder) == 0)
                    found.push_back({installation.title, folder});
            }
        }
    }
    return found;
}

std::vector<StartableGame> startable_games(const Game& game) {
    std::vector<StartableGame> found;
    for (const Launcher& launcher : launchers_for(game)) {
        for (const std::string& written : launcher.programs) {
            for (const fs::path& program : places_of(written)) {
                if (can_start(program) && std::ranges::count(found, launcher.title, &StartableGame::title) == 0)
                    found.push_back(startable(launcher, program));
            }
        }
    }
    return found;
}

StartableGame startable_game(const Game& game, const fs::path& program) {
    if (!can_start(program)) fail("{} is no program that can be started", utf8_of(program));
    const std::vector<Launcher> launchers = launchers_for(game);
    if (launchers.empty()) fail("md3lab does not know how to start {}", game.title);
    const bool is_openarena = contains_ignoring_case(utf8_of(program), "openarena") ||
                              disk_state(program.parent_path() / "baseoa").kind == DiskKind::folder;
    return startable(std::ranges::max(launchers, {},
                                      [&](const Launcher& one) {
                                          return std::pair((one.title == "OpenArena") == is_openarena,
                                                           one.programs[0].ends_with(".exe") ==
                                                               (extension_of(utf8_of(program)) == "exe"));
                                      }),
                     program);
}

}  // namespace md3
