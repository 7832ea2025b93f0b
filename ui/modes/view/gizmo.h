#pragma once

#include <optional>
#include <vector>

#include "ui/modes/common/viewport.h"
#include "ui/modes/view/viewing.h"

// Arrows and rings in the viewport, which move and turn the selected tag or the head being fitted.
namespace ui {

/// None while there is nothing to move. A tag moves along its part's axes, but turns about its own.
std::optional<md3::Transform> gizmo_transform(const OnShow& on_show, const Viewing& viewing);

/// In the window's pixels: a ring if it `turns`, and otherwise an arrow.
std::vector<vec2> handle_points(const Viewport& viewport, const md3::Transform& transform, bool turns, int axis);

/// The axis whose handle is nearest to the mouse, if it is within reach.
std::optional<int> handle_at(const Viewport& viewport, const md3::Transform& transform, bool turns, vec2 mouse,
                             float reach);

Nudge nudge_of(const Viewport& viewport, const GizmoDrag& drag, bool turns, vec2 mouse);

}  // namespace ui
