#pragma once

#include "ui/modes/common/library.h"
#include "ui/widgets/gui.h"

namespace ui {

void draw_sounds(Gui& gui, Session& session, Sounds& sounds);

/// A sound goes to the slot that it lands on, or else to the one of its own name, or else to the selected one. Returns
/// whether it is a sound.
bool take_sound_drop(const Gui& gui, Session& session, Library& library, const md3::fs::path& path, vec2 point);

}  // namespace ui
