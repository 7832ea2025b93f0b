#pragma once

#include "md3/character/row_rules.h"
#include "md3/content/game.h"
#include "md3/import/imported.h"

namespace md3 {

struct MadeRow {
    RowReport report;
    std::vector<BodyFrame> frames;  ///< Empty for a row that plays another's.
};

/// Every row of the game's table, in its order, each from the best source that there is.
std::vector<MadeRow> make_rows(const Biped& biped, std::span<const UsableClip> clips, const Recipe& recipe,
                               const Game& game, Imported& imported);

/// The rate nearest to the one at which a gait's foot does not slide, short of a blur of legs.
float gait_rate(const RowReport& row, float matching_rate);

}  // namespace md3
