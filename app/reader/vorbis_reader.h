#pragma once

#include "md3/core/text.h"

namespace app {

/// Decodes an Ogg Vorbis sound to a WAV file.
md3::Bytes read_vorbis(std::string_view bytes);

}  // namespace app
