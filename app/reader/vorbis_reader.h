#pragma once

#include "md3/core/text.h"

namespace app {

/// As a WAV file.
md3::Bytes read_vorbis(std::string_view bytes);

}  // namespace app
