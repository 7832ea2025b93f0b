#pragma once

#include "md3/character/body_frame.h"

namespace md3 {

/// How a row is played.
struct RowPlay {
    float rate = 15;
    bool loops = false;
    bool has_floor = false;
    float headwind = 0;  ///< For the travel that the frames leave out: about 1 for a run, and negative for backward.
};

/// Lets each joint of the chain follow its place on a damped spring. A loop is taken once it has settled, and so is
/// closed. Any other row starts and ends at rest. `swing` is from 0, stiff, to 1.
void swing_chain(const Biped& biped, const Chain& chain, float swing, const RowPlay& play, std::span<BodyFrame> frames);

}  // namespace md3
