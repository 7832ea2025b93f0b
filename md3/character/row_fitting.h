#pragma once

#include "md3/character/row_rules.h"
#include "md3/player/animation.h"

namespace md3 {

// These turn a clip of the whole body into frames that the game can play on its separate legs and torso.

Channel channel_of_row(std::string_view row);
inline Channel lane_of(BodyHalf half) {
    return half == BodyHalf::legs ? Channel::legs : Channel::torso;
}

bool moves_bone(Channel channel, Bone bone);

/// Samples the span, takes out its travel, closes it if it loops, and sets it on the floor. The torso of a legs row is
/// steadied, and the weapon of an aiming row points ahead.
std::vector<BodyFrame> fit_clip(const Biped& biped, const UsableClip& clip, const RowRule& rule, TimeSpan span,
                                std::size_t count);

/// Makes the half of the body that the row does not move rigid on the waist, as it is in the game.
void hold_other_half(const Biped& biped, BodyFrame& frame, Channel channel);

/// Whether fitted frames do what the row is for, whatever their clip is called.
bool suits_row(const Biped& biped, std::span<const BodyFrame> frames, RowUse use);

}  // namespace md3
