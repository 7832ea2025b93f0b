// What must be said of a picture, so that nobody takes a stand-in for the game's own or is left with nothing.
#pragma once

#include "md3/view/posed_scene.h"

namespace md3 {

/// Such as "3 surfaces would be invisible in the game". Empty if the game shows what md3lab does.
std::string stand_in_remark(const Figure& figure);

enum class Emptiness {
    none,
    no_weapon,
    not_loaded,
    only_tags,
    no_mesh,
    invisible,
    hidden,
    collapsed,
    culled,
    out_of_view
};

/// Why no surface of the scene can be seen.
Emptiness emptiness_of(const PosedScene& posed, const Display& display, float aspect);
/// Empty for `none`.
std::string_view describe(Emptiness emptiness);

}  // namespace md3
