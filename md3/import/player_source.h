#pragma once

#include <span>
#include <string_view>

#include "md3/core/progress.h"
#include "md3/files/watch_list.h"
#include "md3/import/source_model.h"

// A player that exists only as frames, as the source of an import or of clips.

namespace md3 {

/// Returns the path that stands for a player of that game folder or archive: ROOT/models/players/NAME, or the
/// root itself if that is the player's folder.
fs::path player_source_path(const fs::path& root, std::string_view name);

/// Whether it is such a path, or that of a folder which holds a player's models.
bool is_player_source(const fs::path& path);

/// Loads the player and recovers its skeleton. Its files are observed, also if that throws.
SourceModel load_player_source(const fs::path& path, std::span<const fs::path> bases, WatchList& watch,
                               Progress& progress);

}  // namespace md3
