#pragma once

#include "md3/character/row_report.h"
#include "md3/character/row_rules.h"
#include "md3/content/game.h"

namespace md3 {

/// The game ends a gesture after this time, however many frames it has.
inline constexpr float gesture_seconds = 2.294F;
/// So many frames fit within `gesture_seconds` at 15 frames a second.
inline constexpr int usual_still_frames = 33;

struct MadeRow {
    RowReport report;
    /// The frames before the user's keys are applied. This and `frames` are empty for a row that plays another's.
    std::vector<BodyFrame> unkeyed;
    std::vector<BodyFrame> frames;
    float clip_rate = 0;  ///< Frames a second, before the rate is matched to the feet.
};

/// Returns null if there is no row of that name.
const MadeRow* find_row(std::span<const MadeRow> rows, std::string_view name);

/// Makes every row of the game's table, in its order, and then the user's extra ones. Each takes the user's choice, or
/// else the best clip, or else the built-in motion. A player that has `originals` keeps those, and gains no optional
/// row, unless the user chooses otherwise or adds a file with a few clips for them.
std::vector<MadeRow> make_rows(const Biped& biped, std::span<const UsableClip> clips, const AnimationChoices& choices,
                               const Game& game, std::vector<std::string>& warnings,
                               std::span<const MadeRow> originals = {});

/// Makes one row alone, as `make_rows` would if it were given that choice.
MadeRow try_row(const Biped& biped, std::span<const UsableClip> clips, AnimationChoices choices,
                const std::string& name, const RowChoice& choice, std::span<const MadeRow> originals);

/// Limits `matching_rate`, at which a gait's feet would not slide, to a rate at which the legs are not a blur.
float gait_rate(const RowReport& row, float matching_rate);

}  // namespace md3
