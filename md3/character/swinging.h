#pragma once

#include "md3/character/body_frame.h"

namespace md3 {

/// How a row is played.
struct RowPlay {
    float rate = 15;
    bool loops = false;
    bool has_floor = false;
    /// A wind that stands in for the travel which the frames leave out: about 1 for a run, and negative for backing
    /// off.
    float headwind = 0;
};

/// Lets each joint of the chain follow its place on a damped spring. A loop is taken once it has settled, and so is
/// closed. Any other row starts and ends at rest. `swing` is from 0, stiff, to 1.
void swing_chain(const Biped& biped, const Chain& chain, float swing, const RowPlay& play, std::span<BodyFrame> frames);

}  // namespace md3
