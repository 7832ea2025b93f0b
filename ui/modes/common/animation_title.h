#pragma once

#include <string>

#include "md3/player/animation.h"

namespace ui {

/// "LEGS_IDLECR" as "Idle crouched".
std::string animation_title(const md3::Animation& animation);

/// The same for a row of a player that is known only by its name.
std::string row_title(const std::string& row);

}  // namespace ui
