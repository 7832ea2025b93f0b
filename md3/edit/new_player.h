#pragma once

#include "md3/edit/draft.h"
#include "md3/player/figure.h"

namespace md3 {

/// Copies the figure's player under a new name, with its sounds and the definitions that it uses, and rewrites every
/// path into its folder. A head that is worn becomes its own. Unsaved changes to its files go to the copy alone. The
/// figure then wears the copy.
void save_as_new_player(Editor& editor, Loader& loader, const Catalogue& catalogue, const Figure& figure,
                        const std::string& name);

}  // namespace md3
