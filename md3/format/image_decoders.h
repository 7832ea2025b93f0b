#pragma once

#include "md3/format/image.h"

// The decoders behind read_image. The game's own TGA, BMP and PCX readers have quirks that no library shares.
namespace md3 {

DecodedImage read_tga(std::string_view bytes);
DecodedImage read_bmp(std::string_view bytes);
DecodedImage read_pcx(std::string_view bytes);

/// Reads any common format by its content, as a paint program would.
Image read_with_stb(std::string_view bytes);
/// How many pixels `read_with_stb` would decode, or 0 if the header does not say.
std::int64_t pixels_by_header(std::string_view bytes);

}  // namespace md3
