#pragma once

#include <span>

#include "md3/character/rows.h"
#include "md3/compile/moved_frames.h"
#include "md3/edit/draft.h"

namespace md3 {

/// Returns one step of a row as a frame to write. A row that the player had already is moved from its own frames, and
/// any other from the standing pose.
MovedFrame moved_frame_of(const RecoveredPlayer& player, const MadeRow& row, BodyHalf half, std::size_t step,
                          const BodyFrame& pose);

/// Writes the rows into the player's models, at all detail levels, and into its animation.cfg. Every frame that a row
/// did not change is kept exactly, and so are those that no row plays. If nothing has changed, nothing is written.
void write_changed_rows(Editor& editor, const RecoveredPlayer& player, std::span<const MadeRow> rows);

}  // namespace md3
