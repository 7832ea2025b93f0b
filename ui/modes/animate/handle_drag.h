#pragma once

#include "ui/modes/animate/animated_scene.h"
#include "ui/modes/common/viewport.h"

namespace ui {

// The handles on the character, in the window's pixels.

struct ShownHandle {
    md3::PoseHandle handle;
    vec2 point{0};
    vec2 pivot{0};               ///< What it turns about.
    std::array<vec2, 3> axes{};  ///< Where a step of one unit along each of the world's axes leads on the screen.
};

/// Those of the halves that are paused.
std::vector<ShownHandle> shown_handles(const Viewport& viewport, const AnimatedPlayer& player,
                                       const Animating& animating);

/// The nearest within reach, but a bone's before a joint's. Null if there is none.
const ShownHandle* handle_near(std::span<const ShownHandle> handles, vec2 mouse, float reach);

/// A handle follows the mouse across the view, and a ring turns about the line of sight.
void follow_mouse(Dialogue& dialogue, Animating& animating, const Viewport& viewport, const md3::Transform& to_world,
                  vec2 mouse);

}  // namespace ui
