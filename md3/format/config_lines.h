#pragma once

#include "md3/format/animation_config.h"

// The table of an animation.cfg as people read it: by lines.
namespace md3 {

/// Makes a row of its four numbers, and of the comment that follows them.
AnimationRow row_of(const std::array<Token, 4>& numbers, std::string_view text);

/// Nothing if the game reads the rows as the lines have them, or if the table is not laid out by lines at all.
std::optional<Slip> find_slip(const AnimationConfig& config);

}  // namespace md3
