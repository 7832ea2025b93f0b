#pragma once

#include "md3/compile/compilation.h"
#include "md3/import/own_export.h"

namespace md3 {

/// Makes a player of a glTF that md3lab exported from one, with its frames, tags and table.
void make_returned_player(Compilation& work, const OwnExport& own);

}  // namespace md3
