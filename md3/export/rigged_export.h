#pragma once

#include "md3/compile/imported.h"
#include "md3/core/progress.h"
#include "md3/files/watch_list.h"
#include "md3/player/figure.h"

// A player's motion as binary glTF, in metres and facing +z. An import must have a skeleton, or they throw.
namespace md3 {

/// Writes the whole character on its own skeleton, with a clip for each row. The half that a row leaves alone stands.
/// The materials are those of `original`, of which the player was made.
Bytes write_rigged_glb(const Imported& imported, const Character& original, WatchList& watch);

/// Writes one row on a plain skeleton, without a mesh. As a file of clips, it fills that row of any other character.
Bytes write_row_glb(const Imported& imported, std::string_view row);

/// Recovers the skeleton of a single animated model, and writes it with a clip for each animation.
Bytes write_recovered_glb(const Figure& figure, Progress& progress);

}  // namespace md3
