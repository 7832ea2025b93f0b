#pragma once

#include "ui/modes/animate/animated_scene.h"
#include "ui/modes/common/viewport.h"
#include "ui/widgets/gui.h"

namespace ui {

// All but the toolbar need a character.
void draw_row_list(Gui& gui, Dialogue& dialogue, Animating& animating);
void draw_animate_toolbar(Gui& gui, Session& session);
void draw_animate_timeline(Gui& gui, Session& session, Animating& animating);
void draw_key_strips(Gui& gui, Session& session, Animating& animating);

/// `player` is as it was last shown, and is then made anew. The viewport's scene points into it.
std::string draw_animate_viewport(Gui& gui, Session& session, Viewport& viewport, Animating& animating,
                                  AnimatedPlayer& player);

// The inspector's tabs.
void draw_posing_panel(Gui& gui, Dialogue& dialogue, Animating& animating);
void draw_clip_list(Gui& gui, Dialogue& dialogue, Animating& animating);
void draw_edited_row_panel(Gui& gui, Dialogue& dialogue, Animating& animating);
void draw_swing_panel(Gui& gui, Dialogue& dialogue, Animating& animating);

/// Returns whether the mouse holds a handle. This and the next must come after the viewport's own button.
bool drag_handles(Dialogue& dialogue, const Viewport& viewport, Animating& animating, const AnimatedPlayer& player);
void draw_handles(Gui& gui, const Viewport& viewport, const Animating& animating, const AnimatedPlayer& player);

}  // namespace ui
