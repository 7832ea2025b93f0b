#pragma once

#include "md3/files/watch_list.h"
#include "md3/import/imported.h"

namespace md3 {

// A player's motion as binary glTF, in metres and facing +z. Both throw unless it was made of a rigged character, whose
// source must still be there.

/// The whole character on its own skeleton, with a clip for each row. The half that a row leaves alone stands.
Bytes write_rigged_glb(const Imported& imported, WatchList& watch);

/// One row on a plain skeleton, without a mesh. As a file of clips, it fills that row of any other character.
Bytes write_row_glb(const Imported& imported, std::string_view row);

}  // namespace md3
