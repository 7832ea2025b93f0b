#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ui/modes/build/building.h"
#include "ui/modes/common/viewport.h"

// The grips of the selected piece: one for each handle, or two for each point of a body.
namespace ui {

struct Grip {
    Grab grab;
    std::string name;
    vec2 at;
};

std::vector<Grip> grips_of(const Viewport& viewport, const Building& building);

/// The one that is held, or else the nearest within reach of the mouse; or null.
const Grip* grip_in_use(std::span<const Grip> grips, const std::optional<Grab>& held, vec2 mouse, float reach);

/// Reshapes the selected piece, so that the grip follows the mouse.
void drag_grip(Session& session, const Viewport& viewport, Building& building, const Grab& grab, vec2 mouse);

}  // namespace ui
