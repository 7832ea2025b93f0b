#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "md3/content/game.h"

// What the names of the files in one folder say about the players in it.
namespace md3 {

/// What each player's file names start with: "" as the game wants it, or such as "elf_" in a tutorial's pack.
std::vector<std::string> player_prefixes(std::span<const std::string> files);

/// X, if `file` is "lower_X.skin" or the like for one of `parts`.
std::optional<std::string> skin_named_by(std::string_view file, std::string_view prefix, Patterns parts);
std::vector<std::string> skins_in(std::span<const std::string> files, std::string_view prefix, Patterns parts);

inline constexpr std::array<std::string_view, 4> skinned_parts{"head", "lower", "upper", "nonseg"};
inline constexpr Patterns head_part = Patterns(skinned_parts).first(1);
inline constexpr Patterns body_parts = Patterns(skinned_parts).last(3);

/// For a folder outside any game: World of Padman if a "head_X.md3" matches a skin X.
const Game& game_suggested_by(std::span<const std::string> files);

}  // namespace md3
