#pragma once

#include "md3/player/animation.h"

namespace md3 {

/// The game's playback state for one part. All zero, it is the game's own state at spawn.
struct Clock {
    std::string animation;
    bool toggle = false;
    int old_frame = 0;
    int frame = 0;
    Milliseconds old_frame_due = 0;
    Milliseconds frame_due = 0;
    Milliseconds start = 0;  ///< When step 0 is due.
};

/// Returns a clock that rests on the first frame, and is about to play.
Clock clean_start(const Animation& animation, bool toggle, Milliseconds now);

/// As if it had been playing for `elapsed`; it then shows what `frames_at` gives.
Clock clock_at(const Animation& animation, Milliseconds elapsed, Milliseconds now);

/// Call once for each drawn frame. Another animation or toggle than last time restarts, after the blend under way.
void advance(Clock& clock, const Animation& animation, bool toggle, Milliseconds now);

FrameBlend frames_of(const Clock& clock, Milliseconds now);

}  // namespace md3
