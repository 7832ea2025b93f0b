#pragma once

#include <string_view>

#include "md3/content/game.h"
#include "md3/files/disk.h"

// A game's profile as text.
namespace md3 {

/// `known` are the games that it may say it is like.
Game read_game(std::string_view bytes, const Games& known);

/// A user's own. An error names the file.
Game load_game(const fs::path& path);

}  // namespace md3
