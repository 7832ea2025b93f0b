#pragma once

#include <optional>
#include <string>
#include <vector>

namespace ui {

/// What was on show when the window last closed.
struct LeftOff {
    std::vector<std::string> arguments;  ///< Scene options, without the game folders. The samples have no path.
    std::string save_folder;
    bool saves_all_there = false;
    std::string document;  ///< The rig, the recipe or the source that the present mode had open.

    bool operator==(const LeftOff&) const = default;
};

/// What the window remembers. Lengths are at a scale of 1.
struct Settings {
    std::vector<std::string> recent;        ///< The latest first.
    std::vector<std::string> game_folders;  ///< Searched under whatever is open; a later one wins.
    float library_width = 268;
    float inspector_width = 336;
    float players_share = 0;  ///< The share of the library's height that the players take. 0 fits it to the window.
    int window_width = 1360;
    int window_height = 820;
    bool window_maximised = false;
    float scale = 0;  ///< 0 follows the display.
    bool smooth_edges = true;
    bool is_welcome_closed = false;
    std::optional<std::string> paint_program;  ///< None until the user has chosen. An empty one starts no program.
    LeftOff left_off;

    bool operator==(const Settings&) const = default;
};

inline void add_recent(Settings& settings, const std::string& path) {
    constexpr std::size_t most_recent = 10;
    std::erase(settings.recent, path);
    settings.recent.insert(settings.recent.begin(), path);
    if (settings.recent.size() > most_recent) settings.recent.resize(most_recent);
}

}  // namespace ui
