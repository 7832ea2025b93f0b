#pragma once

#include <functional>
#include <string>
#include <vector>

#include "md3/core/geometry.h"

namespace ui {

struct State;

/// A modal window; at most one is open. `draw` keeps its own state, and returns whether it stays open.
struct Dialog {
    std::string title;
    md3::vec2 size{0};  ///< In heights of a line of text. A height of 0 fits the content.
    std::function<bool(State&)> draw;
};

/// Draws the open dialog. Escape closes it, and it may open another in its place.
void draw_dialog(State& state);

/// A row of buttons at the right. Returns the index of the one that was clicked, or -1.
int dialog_buttons(State& state, const std::vector<const char*>& labels, bool first_enabled = true);

}  // namespace ui
