#pragma once

#include "app/command_line.h"
#include "md3/import/recipe.h"

namespace app {

/// Options change a recipe that is read only once they all are.
using RecipeChanges = std::vector<std::function<void(md3::Recipe&)>>;

/// The options of `import` that stand for a statement of a recipe.
std::vector<Option> recipe_options(RecipeChanges& changes);

}  // namespace app
