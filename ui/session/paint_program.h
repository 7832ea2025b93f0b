#pragma once

#include "ui/session/session.h"

namespace ui {

/// Asks which program to paint with, remembers that, and goes on.
void choose_paint_program(Session& session, const Then& then = {});

/// Starts the user's paint program with that image. It first asks for one if none is chosen, or that one is gone.
void open_in_paint_program(Session& session, const md3::fs::path& image);

}  // namespace ui
