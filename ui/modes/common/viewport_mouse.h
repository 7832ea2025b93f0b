#pragma once

#include <optional>
#include <string_view>

#include "ui/modes/common/viewport.h"
#include "ui/widgets/gui.h"

namespace ui {

inline constexpr float degrees_per_height = 240;
inline constexpr std::string_view camera_hint = "Drag orbits · right-drag pans · wheel zooms";

/// Covers the viewport with the item that takes its mouse. All that follows is about that item.
void viewport_button(Gui& gui, const Viewport& viewport);

/// Returns how far the mouse was dragged in this frame, in heights of the viewport.
std::optional<vec2> dragged(const Rect& area);

/// Returns whether it orbited.
bool move_camera(const Rect& area, md3::Camera& camera, bool pans = true);

void move_own_camera(Viewport& viewport);
bool was_clicked();

}  // namespace ui
