#pragma once

#include "ui/state.h"

namespace ui {

void draw_course_panel(State& state);
void draw_mediator_panel(State& state);
void draw_feet_panel(State& state);
void draw_sparring_panel(State& state);
void draw_drive_toolbar(State& state);
void draw_recording(State& state);
std::string use_drive_viewport(State& state);

}  // namespace ui
