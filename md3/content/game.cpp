#include "md3/content/game.h"

#include <algorithm>
#include <array>

#include "md3/content/games/profiles.h"
#include "md3/core/text.h"

namespace md3 {

std::span<const Game> games() {
    static const std::array profiles{quake3_profile(), wop_profile()};
    return profiles;
}

const Game& game_named(std::string_view id) {
    std::vector<std::string> ids;
    for (const Game& game : games()) {
        if (same_ignoring_case(game.id, id)) return game;
        ids.emplace_back(game.id);
    }
    fail_unknown("game", id, ids);
}

bool is_base_folder_name(std::string_view name) {
    return std::ranges::any_of(
        games(), [&](const Game& game) { return std::ranges::count(game.base_folders, lower(name)) > 0; });
}

}  // namespace md3
