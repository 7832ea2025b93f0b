#include "md3/content/installed_games.h"

#include <array>
#include <cstdlib>

namespace md3 {

fs::path home_folder() {
    for (const char* variable : {"HOME", "USERPROFILE"}) {
        if (const char* value = std::getenv(variable)) return disk_path(value);
    }
    return {};
}

std::vector<InstalledGame> installed_games() {
    // Relative paths start in the home folder.
    constexpr std::array<std::pair<const char*, const char*>, 16> places{{
        {"OpenArena", "/usr/share/games/openarena/baseoa"},
        {"OpenArena", "/usr/share/openarena/baseoa"},
        {"OpenArena", "/opt/openarena/baseoa"},
        {"OpenArena, your downloads", ".openarena/baseoa"},
        {"OpenArena, your downloads", "AppData/Roaming/OpenArena/baseoa"},
        {"Quake 3", "/usr/share/games/quake3/baseq3"},
        {"Quake 3", "/usr/share/games/quake3-data/baseq3"},
        {"Quake 3", "/usr/local/games/quake3/baseq3"},
        {"Quake 3", ".local/share/Steam/steamapps/common/Quake 3 Arena/baseq3"},
        {"Quake 3", "C:/Program Files (x86)/Steam/steamapps/common/Quake 3 Arena/baseq3"},
        {"Quake 3, your downloads", ".q3a/baseq3"},
        {"Quake 3, your downloads", "AppData/Roaming/Quake3/baseq3"},
        {"World of Padman", "/usr/share/games/worldofpadman/wop"},
        {"World of Padman", "/opt/worldofpadman/wop"},
        {"World of Padman, your downloads", ".padman/wop"},
        {"World of Padman, your downloads", "AppData/Roaming/Padman/wop"},
    }};
    std::vector<InstalledGame> found;
    for (const auto& [title, place] : places) {
        fs::path folder = home_folder() / place;
        if (disk_state(folder).kind == DiskKind::folder) found.push_back({title, std::move(folder)});
    }
    return found;
}

}  // namespace md3
