#pragma once

#include "md3/compile/compilation.h"
#include "md3/player/figure.h"

namespace md3 {

/// Returns the file of a model's finest level in that format, which for an MDR holds the others too.
Bytes write_in_format(ModelFormat format, std::span<const Model> levels, std::span<const Animation> animations,
                      Progress& progress);

/// The figure's animations that move that part, with its frames' numbers.
std::vector<Animation> animations_of_part(const Figure& figure, const Part& part);

/// Gives every model of the import the recipe's format, if that names one.
void convert_models(Compilation& work);

}  // namespace md3
