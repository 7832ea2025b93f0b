#pragma once

#include "md3/import/recipe.h"

namespace md3 {

enum class OutputKind { player, model, head, weapon };

/// The recipe's output must have been filled in.
OutputKind output_kind_of(const Recipe& recipe);

/// Changes what the recipe makes, and keeps the output's name. Its size and place are reset, to suit a head or a weapon
/// if it makes one.
Recipe with_output_kind(Recipe recipe, const SourceModel& source, OutputKind kind);

}  // namespace md3
