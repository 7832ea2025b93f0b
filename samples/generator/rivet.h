#pragma once

#include "samples/generator/part.h"

namespace samples {

inline constexpr vec3 rivet_lamp{0.3F, 0.93F, 1};

PartPlan rivet_lower();
PartPlan rivet_upper();
PartPlan rivet_head();

}  // namespace samples
