#pragma once

#include "md3/character/row_rules.h"
#include "md3/content/game.h"
#include "md3/import/imported.h"

namespace md3 {

/// The game ends a gesture then, whatever its frames.
inline constexpr float gesture_seconds = 2.294F;
/// Within that, at 15 frames a second.
inline constexpr int usual_still_frames = 33;

struct MadeRow {
    RowReport report;
    std::vector<BodyFrame> unkeyed;  ///< Empty for a row that plays another's, as is the next.
    std::vector<BodyFrame> frames;
    float clip_rate = 0;  ///< Before it is matched to the feet.
};

/// Null if there is none.
const MadeRow* find_row(std::span<const MadeRow> rows, std::string_view name);

/// Every row of the game's table, in its order, and then the extra ones, each from the best source that there is.
std::vector<MadeRow> make_rows(const Biped& biped, std::span<const UsableClip> clips, const Recipe& recipe,
                               const Game& game, Imported& imported);

/// The rate nearest to the one at which a gait's foot does not slide, short of a blur of legs.
float gait_rate(const RowReport& row, float matching_rate);

}  // namespace md3
