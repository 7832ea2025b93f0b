#pragma once

#include <span>

#include "md3/character/body_frame.h"

namespace md3 {

/// Changes the length of a looping gait's steps and locks its planted feet, as far as the choice asks for that. The
/// hips sink if the legs would not reach otherwise.
void change_steps(const Biped& biped, std::span<BodyFrame> frames, const RowChoice& choice);

}  // namespace md3
