#pragma once

#include "md3/compile/imported.h"
#include "md3/files/watch_list.h"

// A player's motion as binary glTF, in metres and facing +z. Both functions throw unless the player was made of a
// rigged character.
namespace md3 {

/// Writes the whole character on its own skeleton, with a clip for each row. The half that a row leaves alone stands.
/// The materials are those of `original`, of which the player was made.
Bytes write_rigged_glb(const Imported& imported, const Character& original, WatchList& watch);

/// Writes one row on a plain skeleton, without a mesh. As a file of clips, it fills that row of any other character.
Bytes write_row_glb(const Imported& imported, std::string_view row);

}  // namespace md3
