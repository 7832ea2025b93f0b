#pragma once

#include "md3/format/statements.h"
#include "md3/import/recipe.h"

namespace md3 {

// The statements of a recipe that say how a player moves. Each reader starts after the statement's own word.

void read_row(Statement& statement, Recipe& recipe);
void read_key(Statement& statement, Recipe& recipe);
void read_pin(Statement& statement, Recipe& recipe, bool is_pinned);
void read_loose(Statement& statement, Recipe& recipe);
std::string text_of_motion(const Recipe& recipe);

/// Throws unless it can name an extra row.
void require_extra_row_name(std::string_view name);

}  // namespace md3
