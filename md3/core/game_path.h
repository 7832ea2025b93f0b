#pragma once

#include <array>
#include <string>
#include <string_view>

// A game path names a file inside the search path, such as "models/players/sarge/head.md3".
namespace md3 {

/// The path with forward slashes and without a leading one, as the game looks it up.
std::string normal_path(std::string_view path);

/// The game never finds a path that holds ".." or "::", so no request leaves the search path.
bool is_searchable(std::string_view path);

std::string_view folder_of(std::string_view path);
std::string_view file_name_of(std::string_view path);

/// Everything before the last dot that no '/' follows.
std::string_view without_extension(std::string_view path);
std::string_view stem_of(std::string_view path);

/// In lower case and without the dot.
std::string extension_of(std::string_view path);

/// "folder/name", or the one that is not empty.
std::string path_in(std::string_view folder, std::string_view name);

/// "x.md3" has the coarser models "x_1.md3" and "x_2.md3".
std::string detail_level_path(std::string_view path, int level);

/// Throws unless it is made of lower-case letters, digits, '_' and '-', as suits a file and the game's console.
void require_plain_name(std::string_view name);

/// Throws for a path that the game could not look up, such as one that leaves the game folder.
void require_game_path(std::string_view path);

/// In the order in which the engine tries them, after the one that it was asked for.
inline constexpr std::array<std::string_view, 3> model_extensions{"iqm", "mdr", "md3"};

/// Whether it ends as an MD3, an IQM or an MDR does.
bool is_model_path(std::string_view path);

std::string with_extension(std::string_view path, std::string_view extension);

}  // namespace md3
