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

/// A TORSO_GESTURE, and what the sword does in it.
std::string sword_taunt();
Sword sword_in_taunt(float time);

}  // namespace samples
