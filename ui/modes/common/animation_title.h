#pragma once

#include <string>

#include "md3/player/animation.h"

namespace ui {

/// "LEGS_IDLECR" as "Idle crouched".
std::string animation_title(const md3::Animation& animation);

}  // namespace ui
