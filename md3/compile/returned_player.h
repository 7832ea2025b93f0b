#pragma once

#include "md3/compile/compilation.h"
#include "md3/import/own_export.h"

namespace md3 {

/// A player of md3lab's own export of one.
void make_returned_player(Compilation& work, const OwnExport& own);

}  // namespace md3
