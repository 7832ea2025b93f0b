#include "md3/content/installed_games.h"

#include <algorithm>
#include <array>
#include "md3/content/game.h"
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

}  // namespace md3
