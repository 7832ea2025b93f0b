#pragma once

#include "md3/character/rows.h"
#include "md3/import/recipe.h"

namespace md3 {

/// Where the rows' frames lie in the legs and in the torso. It points into the rows.
struct FrameLayout {
    struct Entry {
        std::string name;
        const BodyFrame* frame = nullptr;
    };
    std::vector<Entry> legs, torso;
    std::map<std::string, int> firsts;  ///< Each row's first frame, numbered within its own part.
    int reduction = 0;                  ///< How much higher the table numbers the legs' frames than their model does.
};

/// Each part ends with `rest`, which no row plays.
FrameLayout lay_out_frames(std::span<const MadeRow> rows, const BodyFrame& rest);

/// Brings each gait's rate toward the one at which its feet do not slide, unless the recipe sets it.
void match_gait_rates(std::span<MadeRow> rows, const FrameLayout& layout, const Model& legs, const Game& game,
                      const Recipe& recipe);

/// The text of the player's animation.cfg.
std::string table_text(std::span<const MadeRow> rows, const FrameLayout& layout, const Game& game);

/// That config with the recipe's sex, footsteps and head offset in place of its own. Throws for footsteps that the game
/// does not have.
std::string with_keywords(std::string_view config, const Recipe& recipe, const Game& game);

}  // namespace md3
