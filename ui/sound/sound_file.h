#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace ui {

/// The samples of a sound that has one channel.
using Samples = std::vector<std::int16_t>;

/// A WAV or Ogg Vorbis file, at that many samples a second. Throws with the cause.
Samples read_sound(std::string_view bytes, int rate);

}  // namespace ui
