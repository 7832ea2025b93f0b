#pragma once

#include <optional>

#include "md3/edit/table.h"
#include "md3/edit/tags.h"

// Ranges of frames, as they are dragged on the timeline.
namespace ui {

/// Where all of a part's frames lie on the screen, side by side.
struct Strip {
    float left = 0;
    float width = 1;
    int frames = 1;
};

enum class RangeGrip { none, start, end, whole };

int frame_at(const Strip& strip, float x);

/// Of the frame's left edge.
float x_of(const Strip& strip, int frame);

/// All frames under a drag, in either direction.
md3::FrameRange swept_range(const Strip& strip, float from, float to);

/// An edge is taken from within `reach`, but a short range keeps its middle third for moving it.
RangeGrip grip_at(const Strip& strip, md3::FrameRange range, float x, float reach);

/// None if it would be empty, or end past the last frame.
std::optional<md3::FrameRange> dragged_range(const Strip& strip, md3::FrameRange range, RangeGrip grip, float distance);

/// The row that plays those frames instead. One that looped whole still does.
md3::RowNumbers row_over(const md3::Animation& animation, md3::FrameRange range);

}  // namespace ui
