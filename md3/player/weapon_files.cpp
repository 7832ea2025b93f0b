#include "md3/player/weapon_files.h"

#include <algorithm>
#include <array>

#include "md3/core/error.h"
#include "md3/core/game_path.h"

namespace md3 {

std::string weapon_piece_path(std::string_view weapon, std::string_view piece) {
    return fmt::format("{}_{}.md3", without_extension(weapon), piece);
}

std::string spare_hand_path(const Game& game) {
    return path_in(game.weapons_folder, "shotgun/shotgun_hand.md3");
}

std::optional<std::string> weapon_of_file(const SearchPath& search, const Game& game, const std::string& path) {
    constexpr std::array<std::string_view, 3> pieces{"hand", "barrel", "flash"};
    for (const std::string_view piece : pieces) {
        const std::string ending = fmt::format("_{}.md3", piece);
        if (!ends_ignoring_case(path, ending)) continue;
        if (const auto main = search.find(path.substr(0, path.size() - ending.size()) + ".md3")) return main->path;
    }
    const bool has_piece = std::ranges::any_of(
        pieces, [&](std::string_view piece) { return search.find(weapon_piece_path(path, piece)).has_value(); });
    const bool lies_as_one =
        same_ignoring_case(path, fmt::format("{0}/{1}/{1}.md3", game.weapons_folder, stem_of(path)));
    return has_piece || lies_as_one ? std::optional(path) : std::nullopt;
}

}  // namespace md3
