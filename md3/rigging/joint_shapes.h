#pragma once

#include "md3/character/measured_skeleton.h"

namespace md3 {

// These find joints where names say nothing. The skeleton's z must be up.

/// Finds the limbs from the branches that mirror one another. Left and right may be the wrong way round. Four limbs on
/// the floor count as legs and arms.
JointMap joints_by_shape(const MeasuredSkeleton& skeleton);

/// Fills in the hips, the chest, the neck and the head from where the limbs meet, unless they are known.
void find_trunk(const MeasuredSkeleton& skeleton, JointMap& joints);

/// The joints that lead from the hips, which are left out, up to the chest.
std::vector<std::size_t> spine_chain(const MeasuredSkeleton& skeleton, const JointMap& joints);

}  // namespace md3
