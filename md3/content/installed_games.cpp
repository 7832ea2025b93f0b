#include "md3/content/installed_games.h"

#include <array>
#include "md3/content/game.h"
#include "md3/files/system.h"

namespace md3 {

std::vector<InstalledGame> installed_games() {
    std::vector<InstalledGame> found;
    for (const auto& game : built_in_games()) {
        for (const Installation& installation : game->installations) {
            constexpr std::string_view data = "{data}/";
            const std::string_view written = installation.folder;
            fs::path folder = written.starts_with(data) ? data_folder() / disk_path(written.substr(data.size()))
                                                        : home_folder() / disk_path(written);
            if (disk_state(folder).kind == DiskKind::folder) found.push_back({installation.title, std::move(folder)});
        }
    }
    return found;
}

}  // namespace md3
