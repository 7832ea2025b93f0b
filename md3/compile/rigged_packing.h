#pragma once

#include "md3/compile/compilation.h"
#include "md3/format/rigged_model.h"

// From what would be an MD3 to an IQM or an MDR.
namespace md3 {

/// Returns the planned model on its own skeleton, which it must have. `packed` is its finest level as an MD3.
RiggedModel rigged_as_planned(const PlannedModel& planned, const Model& packed, const SurfaceLimits& limits);

/// Returns a model's detail levels on bones that are found from its frames. Only those that the animations play are
/// looked at, or all if there are none.
RiggedModel rigged_from_frames(std::span<const Model> levels, std::span<const Animation> animations,
                               Progress& progress);

/// The format is IQM or MDR.
Bytes write_rigged(ModelFormat format, RiggedModel model, std::span<const Animation> animations);

}  // namespace md3
