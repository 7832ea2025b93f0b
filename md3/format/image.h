#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "md3/core/text.h"

namespace md3 {

/// Red, green, blue and alpha.
using Pixel = std::array<std::uint8_t, 4>;

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;  ///< Rows from the top.

    [[nodiscard]] Pixel& at(int x, int y) { return pixels[index(x, y)]; }
    [[nodiscard]] const Pixel& at(int x, int y) const { return pixels[index(x, y)]; }
    bool operator==(const Image&) const = default;

private:
    [[nodiscard]] std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x);
    }
};

/// Throws if the size is empty or past the limits.
void require_image_size(std::int64_t width, std::int64_t height);
Image blank_image(int width, int height, Pixel fill = {0, 0, 0, 0});
void flip_rows(Image& image);
bool is_opaque(const Image& image);

/// How the game's reading of a file departs from what its author saw.
struct ImageQuirks {
    std::string refusal;       ///< Why the game cannot read the file, though md3lab can.
    bool upside_down = false;  ///< A top-down TGA, which the game reads bottom-up.
    bool sheared = false;      ///< A BMP with padded rows, whose padding the game reads as pixels.
};

struct DecodedImage {
    Image image;  ///< As the game shows it, mistakes included.
    ImageQuirks quirks;
};

/// The game tries these in order, and picks its decoder by the extension alone.
inline constexpr std::array<std::string_view, 6> image_extensions{"tga", "jpg", "jpeg", "png", "pcx", "bmp"};
bool is_image_name(std::string_view path);

/// Throws if nothing can be shown.
DecodedImage read_image(std::string_view bytes, std::string_view extension);

/// `extension` is "png", "tga" (run-length, bottom-up) or "jpg". Alpha is written only if a pixel needs it.
Bytes write_image(const Image& image, std::string_view extension);

}  // namespace md3
