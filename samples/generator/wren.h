#pragma once

#include "samples/generator/part.h"

namespace samples {

PartPlan wren_lower();
PartPlan wren_upper();
PartPlan wren_head();
PartPlan knight_head();
PartPlan fox_head();

/// The two halves of the cape, which overlap at the belt.
SurfacePlan upper_cape();
SurfacePlan lower_cape();

Piece scabbard();
SurfacePlan sword();

}  // namespace samples
