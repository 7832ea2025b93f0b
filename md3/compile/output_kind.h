#pragma once

#include "md3/import/recipe.h"

namespace md3 {

enum class OutputKind { player, model, head, weapon };

/// Of a recipe whose output is filled in.
OutputKind output_kind_of(const Recipe& recipe);

/// Under the name that it has. The size and the place start anew, and for a head or weapon they suit one.
Recipe with_output_kind(Recipe recipe, const SourceModel& source, OutputKind kind);

}  // namespace md3
