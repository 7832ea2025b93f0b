#pragma once

#include "md3/compile/compilation.h"

namespace md3 {

/// Makes one MD3. A model that lies where the game looks for a head also gets the skins and icons of one.
void make_single_model(Compilation& work);

/// The rest pose, with the tags that the source and the recipe name.
PosedFrame frame_at_rest(Compilation& work);

/// The game path of a head of that name; empty if the game has no place for one.
std::string head_path(const Game& game, std::string_view name);

}  // namespace md3
