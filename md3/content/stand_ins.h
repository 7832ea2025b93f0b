// What is drawn for a material that fails in the game.
#pragma once

#include "md3/content/materials.h"

namespace md3 {

/// It is no script or image, and is meant so: skins hide a surface with such a name.
bool is_meant_to_hide(std::string_view name);

/// What a script would call that material if it were one of `folder`'s, as after the folder was renamed.
std::string label_beside(std::string_view name, std::string_view folder);

/// The material as its author saw it, as far as can be told. A missing image is looked for by its file name in
/// `folders`. If it is not there, a first stage becomes clay and a later one is left out. It always has a stage.
Material stand_in_for(std::string_view name, std::span<const std::string> folders, Loader& loader, const Game& game);

}  // namespace md3
