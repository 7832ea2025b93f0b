#pragma once

#include "ui/state.h"

namespace ui {

void draw_palette(State& state);
void draw_piece_panel(State& state);
void draw_gait_panel(State& state);
void draw_build_toolbar(State& state);
void draw_clip_bar(State& state);
std::string use_build_viewport(State& state);

/// Draws the selected piece's grips over the viewport's button, and returns whether one took its drag.
bool use_grips(State& state);

}  // namespace ui
