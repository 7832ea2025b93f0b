#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "md3/core/text.h"

namespace md3 {

/// Why the game cannot play a WAV file, or nothing. Throws for one that is cut short inside a header.
std::string wave_refusal(std::string_view bytes);

/// Of a file that the game can play.
bool is_stereo_wave(std::string_view bytes);

/// The same file, claiming no more than it holds. One that was written to a pipe claims 4 GB. Throws as above.
Bytes wave_with_true_size(std::string_view bytes);

/// What the game plays best.
inline constexpr int game_sound_rate = 22050;

/// A plain WAV file. The channels of one moment lie side by side.
Bytes write_wave(std::span<const std::int16_t> samples, int rate = game_sound_rate, int channels = 1);

}  // namespace md3
