#pragma once

#include "md3/player/pose.h"

namespace md3 {

/// Both have y up.
enum class GltfForm {
    game_units,  ///< The game's (x, y, z) is its (x, z, -y).
    metres,      ///< Facing +z, as the glTF specification has it.
};

/// A binary glTF of the figure, at rest in that pose. Parts and tags are nodes, and each animation is a clip of morph
/// targets and tag motion. Of a scripted material only the main image is kept. See also md3/format/export_notes.h.
Bytes write_glb(const Figure& figure, const FigurePose& pose, GltfForm form = GltfForm::game_units);

}  // namespace md3
