#include "md3/player/clock.h"

namespace md3 {

Clock clean_start(const Animation& animation, bool toggle, Milliseconds now) {
    return {animation.name, toggle, animation.first, animation.first, now, now, now + animation.frame_time()};
}

Clock clock_at(const Animation& animation, Milliseconds elapsed, Milliseconds now) {
    const FrameBlend frames = frames_at(animation, elapsed);
    const Milliseconds due = now - elapsed % animation.frame_time();
    return {animation.name, false, frames.old_frame, frames.frame, due, due + animation.frame_time(), now - elapsed};
}

void advance(Clock& clock, const Animation& animation, bool toggle, Milliseconds now) {
    constexpr Milliseconds longest_blend = 200;
    const Milliseconds each = animation.frame_time();
    if (clock.animation != animation.name || clock.toggle != toggle) {
        clock.animation = animation.name;
        clock.toggle = toggle;
        clock.start = clock.frame_due + each;
    }
    // Only one frame on, however late it is: after a stall the game shows one more in order, and then jumps.
    if (now >= clock.frame_due) {
        clock.old_frame = clock.frame;
        clock.old_frame_due = clock.frame_due;
        clock.frame_due = now < clock.start ? clock.start : clock.old_frame_due + each;
        const std::int64_t step = (clock.frame_due - clock.start) / each;
        clock.frame = animation.frame_at(step);
        const bool spent = step >= animation.count && animation.loop <= 0;
        if (spent || clock.frame_due < now) clock.frame_due = now;
    }
    if (clock.frame_due > now + longest_blend) clock.frame_due = now;
}

FrameBlend frames_of(const Clock& clock, Milliseconds now) {
    const Milliseconds span = clock.frame_due - clock.old_frame_due;
    const float blend = span == 0 ? 1 : static_cast<float>(now - clock.old_frame_due) / static_cast<float>(span);
    return {clock.old_frame, clock.frame, blend};
}

}  // namespace md3
