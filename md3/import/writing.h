#pragma once

#include "md3/import/imported.h"

namespace md3 {

/// Where an MD3 on disk lies in the game: in the folder that holds the nearest "models", or else in its own.
std::pair<fs::path, std::string> game_folder_and_path(const fs::path& file);

/// Adds what keeps an earlier import's leftovers in that game folder from spoiling this one: an empty script in place
/// of one that is no longer needed, and so for a barrel; and new detail levels in place of old ones. Takes out what is
/// made only once.
void replace_leftovers(Imported& imported, const fs::path& folder);

/// How many files there it would change. Throws for one that it must not: a read-only one, one of another kind, one
/// that it is drawn from, or a player that is no earlier import.
std::size_t files_replaced_by(const Imported& imported, const fs::path& folder);

/// Writes all of the files or none. Returns the backup of those that it replaces.
fs::path save_imported(const Imported& imported, const fs::path& folder);

}  // namespace md3
