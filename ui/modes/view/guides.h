#pragma once

#include <vector>

#include "ui/modes/common/viewport.h"
#include "ui/modes/view/viewing.h"
#include "ui/session/selection.h"

namespace ui {

/// The frames that findings name for that tag, unless they name all.
std::vector<int> flagged_frames(const Checks& checks, const TagChoice& tag);

/// Adds the trail, the seam, the onion skins and the ghost to the posed scene.
void add_guides(Session& session, Viewport& viewport, Viewing& viewing);

}  // namespace ui
