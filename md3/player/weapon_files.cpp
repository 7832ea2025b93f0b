#include "md3/player/weapon_files.h"

#include <algorithm>
#include <array>

#include "md3/content/catalogue.h"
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
    const std::string_view stem = without_extension(path);
    for (const std::string_view piece : pieces) {
        if (!ends_ignoring_case(stem, fmt::format("_{}", piece))) continue;
        if (const auto main =
                find_in_any_format(search, fmt::format("{}.md3", stem.substr(0, stem.size() - piece.size() - 1))))
            return main->path;
    }
    const bool has_piece = std::ranges::any_of(pieces, [&](std::string_view piece) {
        return find_in_any_format(search, weapon_piece_path(path, piece)).has_value();
    });
    const bool lies_as_one = same_ignoring_case(stem, fmt::format("{0}/{1}/{1}", game.weapons_folder, stem_of(path)));
    return has_piece || lies_as_one ? std::optional(path) : std::nullopt;
}

}  // namespace md3
