#pragma once

#include <string>
#include <string_view>

namespace md3 {

/// Why the game cannot play a WAV file, or nothing. Throws for one that is cut short inside a header.
std::string wave_refusal(std::string_view bytes);

}  // namespace md3
