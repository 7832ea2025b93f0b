#pragma once

#include <imgui.h>

#include <functional>
#include <string_view>

#include "ui/widgets/rect.h"

namespace ui {

inline ImVec2 im(vec2 v) {
    return {v.x, v.y};
}

inline vec2 of(ImVec2 v) {
    return {v.x, v.y};
}

/// Lengths are given in heights of a line of text, so that they follow the scale.
float em(float count = 1);

float text_width(std::string_view text);
float room_left();
Rect last_item();

/// Puts the next item on this line, that far from its end.
void same_line_at_right(float width);

/// Keeps the next item on this line if `width` still fits.
void same_line_if_room(float width);

/// Calls `draw(i)` only for the rows that are in view. All rows must be equally high.
void for_visible_rows(std::size_t count, const std::function<void(std::size_t)>& draw);

}  // namespace ui
