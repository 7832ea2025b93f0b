#pragma once

#include "md3/files/search_path.h"

namespace md3 {

/// A scripts/*.bot with an entry that wears the player.
struct BotScript {
    File file;
    Bytes own_entries;  ///< Empty unless the file has other players' entries too.
};

/// What lets the game add a player as an opponent.
struct BotFiles {
    std::vector<BotScript> scripts;
    std::vector<File> personalities;  ///< The files under botfiles/ that the entries name, and that those name in turn.
};

BotFiles find_bot_files(const SearchPath& search, std::string_view player);

}  // namespace md3
