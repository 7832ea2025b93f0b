#pragma once

#include <vector>

#include "samples/generator/part.h"

// Shapes that both characters use, on the left side.
namespace samples {

/// Rings round the leg, by height.
Shape leg_shape(const std::vector<Ring>& rings, int sides);
/// Rings round the arm, by distance from the shoulder.
Shape arm_shape(const std::vector<Ring>& rings, int sides);
Shape boot_shape(float width, float squareness);

/// A pair of three-fingered fists round an upright grip.
void add_fists(std::vector<Piece>& pieces, const Paint& back, const Paint& fingers, float size);

/// From the waist at the top to the pelvis at the bottom.
Binding hips_binding();
Binding knee_binding();
Binding elbow_binding();

}  // namespace samples
