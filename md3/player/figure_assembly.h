#pragma once

#include "md3/player/figure.h"

namespace md3 {

/// Finds the parts of an outfit and hangs them on their tags. This is `load_figure` without `bind_materials`, whose
/// images are most of the work.
Figure assemble_figure(Loader& loader, const Catalogue& catalogue, const Outfit& outfit);

}  // namespace md3
