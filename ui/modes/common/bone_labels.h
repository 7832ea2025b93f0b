#pragma once

#include "md3/motion/humanoid.h"
#include "ui/widgets/gui.h"

namespace ui {

/// Returns a bone's name as the window shows it, such as "Left thigh".
std::string title_of(md3::motion::Bone bone);

/// The bones on the left, those on the right and the others each have a colour.
ImU32 tint_of(md3::motion::Bone bone);

}  // namespace ui
