#pragma once

#include <string_view>

#include "md3/core/text.h"

namespace md3 {

bool is_ogg(std::string_view bytes);

/// Decodes an Ogg Vorbis sound to a WAV file. md3lab-reader does that, since stb_vorbis trusts its input. Throws with
/// the cause.
Bytes wave_of_ogg(std::string_view bytes);

}  // namespace md3
