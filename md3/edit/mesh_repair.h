// Undoing what exporters do to a surface.
#pragma once

#include "md3/format/model.h"
#include "md3/scene/scene.h"

namespace md3 {

/// Normals that then point against the triangles are reversed too.
void reverse_winding(Surface& surface);
/// Turns them back if they are all off by one swap of axes, which keeps the author's hard edges. Otherwise works them
/// out anew, smooth but for folds of over 60 degrees between vertices that are already split.
void mend_normals(Surface& surface);
/// Makes a frame a blend of two others.
void blend_frame(Surface& surface, int frame, const FrameBlend& from);

}  // namespace md3
