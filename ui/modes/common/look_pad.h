#pragma once

#include "md3/player/look.h"
#include "ui/widgets/gui.h"

namespace ui {

/// The most yaw and pitch.
inline constexpr vec2 look_reach{180, 88};

/// As if facing the player: right on the pad is the player's left. `hint` ends its tooltip.
void draw_look_pad(Gui& gui, md3::Look& look, vec2 size, std::string_view hint = {});

}  // namespace ui
