#pragma once

#include "md3/compile/character_work.h"
#include "ui/modes/animate/animating.h"

namespace ui {

// Which row each half of the body plays, and where. Unless it says otherwise, each needs a character.

const md3::Biped& biped_of(const Animating& animating);

inline constexpr std::array both_halves{md3::BodyHalf::legs, md3::BodyHalf::torso};
/// A death counts as the legs'.
md3::BodyHalf half_of_row(std::string_view row);
md3::BodyHalf half_of(const md3::PoseHandle& handle);

/// Null while it plays one that has no frames of its own.
const md3::MadeRow* row_in(const Animating& animating, md3::BodyHalf half);
/// Returns the row that is being keyed, or null if there is no character or the row is not being played.
const md3::MadeRow* edited_row(const Animating& animating);
int edited_frame(const Animating& animating);

void start_animating(Dialogue& dialogue, Animating& animating);
/// Shows it, and works on it.
void choose_row(Dialogue& dialogue, Animating& animating, const std::string& row);
/// Pauses there, and works on that half's row. It wraps round.
void move_play_head(Animating& animating, md3::BodyHalf half, int frame);

/// The play heads follow the playback while that plays, and otherwise it follows them.
void follow_play_heads(Animating& animating);
/// Whether it moves although the playback is paused.
bool goes_on(const Animating& animating, md3::BodyHalf half);
void advance_other_half(Animating& animating, double elapsed_ms);

}  // namespace ui
