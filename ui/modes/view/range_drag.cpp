#include "ui/modes/view/range_drag.h"

#include <cmath>

namespace ui {

int frame_at(const Strip& strip, float x) {
    return std::clamp(static_cast<int>((x - strip.left) / strip.width * static_cast<float>(strip.frames)), 0,
                      strip.frames - 1);
}

float x_of(const Strip& strip, int frame) {
    return strip.left + strip.width * static_cast<float>(frame) / static_cast<float>(strip.frames);
}

md3::FrameRange swept_range(const Strip& strip, float from, float to) {
    const auto [first, last] = std::minmax({frame_at(strip, from), frame_at(strip, to)});
    return {first, last - first + 1};
}

RangeGrip grip_at(const Strip& strip, md3::FrameRange range, float x, float reach) {
    const float start = x_of(strip, range.first);
    const float end = x_of(strip, range.end());
    const float edge = std::min(reach, (end - start) / 3);
    if (x < start - reach || x > end + reach) return RangeGrip::none;
    if (x > end - edge) return RangeGrip::end;
    return x < start + edge ? RangeGrip::start : RangeGrip::whole;
}

std::optional<md3::FrameRange> dragged_range(const Strip& strip, md3::FrameRange range, RangeGrip grip,
                                             float distance) {
    const int moved = static_cast<int>(std::lround(distance / strip.width * static_cast<float>(strip.frames)));
    int first = range.first;
    int end = range.end();
    if (grip == RangeGrip::start || grip == RangeGrip::whole) first = std::max(first + moved, 0);
    if (grip == RangeGrip::whole) end = first + range.count;
    if (grip == RangeGrip::end) end += moved;
    if (end <= first || end > strip.frames) return std::nullopt;
    return md3::FrameRange{first, end - first};
}

md3::RowNumbers row_over(const md3::Animation& animation, md3::FrameRange range) {
    const int loop = animation.loop >= animation.count ? range.count : std::min(animation.loop, range.count);
    return {range.first + animation.reduction, animation.backward ? -range.count : range.count, loop, animation.fps};
}

}  // namespace ui
