#pragma once

#include <vector>

#include "md3/recovering/decomposition.h"

namespace md3 {

/// Returns for each point how far that bone alone misses it: the squared distance, summed over the frames.
std::vector<float> misses_of(const PointFrames& points, const BoneMotion& bone);

/// Returns the weights with which the bones best replay the points. A point may take only the bone that suits it best
/// alone, and those that move it or its neighbours already, and it keeps near their weights where the frames leave a
/// choice. So the weights stay local and smooth, and also suit poses that the frames do not show.
std::vector<PointWeights> fit_weights(const PointFrames& points, const Decomposition& now);

}  // namespace md3
