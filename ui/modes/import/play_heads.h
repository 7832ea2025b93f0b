#pragma once

#include "md3/compile/character_work.h"
#include "ui/modes/import/importing.h"

namespace ui {

// Which row each half of the body plays, and where. All but the first need `is_animating`.

bool is_animating(const Importing& importing);
const md3::PaintedBody& body_of(const Importing& importing);

inline constexpr std::array both_halves{md3::BodyHalf::legs, md3::BodyHalf::torso};
md3::Channel lane_of(md3::BodyHalf half);
/// A death counts as the legs'.
md3::BodyHalf half_of_row(std::string_view row);
md3::BodyHalf half_of(const md3::PoseHandle& handle);

/// Null while it plays one that has no frames of its own.
const md3::MadeRow* row_in(const Importing& importing, md3::BodyHalf half);
/// Null too unless the window is animating, and shows it.
const md3::MadeRow* edited_row(const Importing& importing);
int edited_frame(const Importing& importing);

void start_animating(Session& session, Importing& importing);
/// Shows it, and works on it.
void choose_row(Session& session, Importing& importing, const std::string& row);
/// Pauses there, and works on that half's row. It wraps round.
void move_play_head(Importing& importing, md3::BodyHalf half, int frame);

/// The play heads follow the playback while that plays, and otherwise it follows them.
void follow_play_heads(Importing& importing);
/// Whether it moves although the playback is paused.
bool goes_on(const Importing& importing, md3::BodyHalf half);
void advance_other_half(Importing& importing, double elapsed_ms);

}  // namespace ui
