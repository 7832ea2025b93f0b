#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "md3/content/game.h"

// What the names of the files in one folder say about the players in it.
namespace md3 {

/// What each player's file names start with: "" as the game wants it, or such as "elf_" in a tutorial's pack.
std::vector<std::string> player_prefixes(std::span<const std::string> file_names);

using PartNames = std::span<const std::string_view>;

/// X, if `file` is "lower_X.skin" or the like for one of `parts`.
std::optional<std::string> skin_named_by(std::string_view file, std::string_view prefix, PartNames parts);
std::vector<std::string> skins_in(std::span<const std::string> files, std::string_view prefix, PartNames parts);

inline constexpr std::array<std::string_view, 4> skinned_parts{"head", "lower", "upper", "nonseg"};
inline constexpr PartNames head_part = PartNames(skinned_parts).first(1);
inline constexpr PartNames body_parts = PartNames(skinned_parts).last(3);

/// Guesses the game of a folder that lies outside any: the first game that has one of its signs in the folder, or else
/// the first of all. `read` gives the text of one of the files, or nothing.
const Game& game_suggested_by(const Games& games, std::span<const std::string> files,
                              const std::function<std::string(const std::string&)>& read);

/// "default", "red" and "blue", which in World of Padman bring no head or voice of their own.
bool is_usual_skin(std::string_view skin);
/// Skins whose names differ only after their last '_' share one.
std::string glow_skin_path(std::string_view folder, std::string_view part, std::string_view skin);

}  // namespace md3
