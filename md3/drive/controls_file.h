#pragma once

#include "md3/drive/driven_player.h"

// A drive's controls as CSV, with a row for each tick.
namespace md3 {

/// Twenty minutes.
inline constexpr std::size_t longest_recording = 150000;

/// Columns are found by name. Unknown ones are ignored; absent ones, and empty cells, rest. An order must be one that
/// `rules` have, if there are any. An Error names the line.
std::vector<Controls> read_controls(std::string_view bytes, const MediatorRules* rules);
Bytes write_controls(std::span<const Controls> ticks);

/// Plays the ticks, and gives a CSV of their controls and what came of each.
Bytes write_trace(std::span<const Controls> ticks, const World& world, const Figure& figure);

}  // namespace md3
