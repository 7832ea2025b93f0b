#include "md3/format/texture.h"

#include <algorithm>
#include <bit>

#include "md3/core/limits.h"

namespace md3 {
namespace {

Pixel mean_of(const Pixel& a, const Pixel& b, const Pixel& c, const Pixel& d) {
    Pixel mean;
    for (std::size_t i = 0; i < mean.size(); ++i) mean[i] = static_cast<std::uint8_t>((a[i] + b[i] + c[i] + d[i]) / 4);
    return mean;
}

bool is_one_colour(const Image& image) {
    constexpr int jpeg_noise = 4;
    return std::ranges::all_of(image.pixels, [&](const Pixel& pixel) {
        return std::ranges::equal(pixel, image.pixels[0], [](int a, int b) { return std::abs(a - b) <= jpeg_noise; });
    });
}

int power_of_two_below(int side) {
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(side)));
}

/// Four taps for each texel, placed in 16.16 fixed point as the game places them.
Image resampled(const Image& source, int width, int height) {
    Image image = blank_image(width, height);
    const std::int64_t step = std::int64_t{source.width} * 65536 / width;
    for (int y = 0; y < height; ++y) {
        const int top = (4 * y + 1) * source.height / (4 * height);
        const int bottom = (4 * y + 3) * source.height / (4 * height);
        for (int x = 0; x < width; ++x) {
            const auto left = static_cast<int>((step / 4 + x * step) / 65536);
            const auto right = static_cast<int>((step / 4 * 3 + x * step) / 65536);
            image.at(x, y) =
                mean_of(source.at(left, top), source.at(right, top), source.at(left, bottom), source.at(right, bottom));
        }
    }
    return image;
}

Image halved(const Image& source) {
    Image image = blank_image(std::max(source.width / 2, 1), std::max(source.height / 2, 1));
    const int across = source.width > 1 ? 1 : 0;
    for (int y = 0; y < image.height; ++y) {
        const Pixel* top = &source.at(0, 2 * y);
        const Pixel* bottom = &source.at(0, std::min(2 * y + 1, source.height - 1));
        Pixel* out = &image.at(0, y);
        for (int x = 0; x < image.width; ++x, top += 2, bottom += 2)
            out[x] = mean_of(top[0], top[across], bottom[0], bottom[across]);
    }
    return image;
}

}  // namespace

Texture describe_texture(const DecodedImage& decoded) {
    const Image& image = decoded.image;
    Texture texture{{},
                    image.width,
                    image.height,
                    power_of_two_below(image.width),
                    power_of_two_below(image.height),
                    decoded.quirks,
                    is_one_colour(image)};
    if (texture.is_shrunk() && texture.width > game_limit::resampled_width) {
        texture.quirks.refusal = "it is 4096 or more wide, and a side is no power of two";
    }
    return texture;
}

Texture make_texture(DecodedImage decoded) {
    Texture texture = describe_texture(decoded);
    texture.levels.push_back(texture.is_shrunk() ? resampled(decoded.image, texture.width, texture.height)
                                                 : std::move(decoded.image));
    while (texture.levels.back().pixels.size() > 1) texture.levels.push_back(halved(texture.levels.back()));
    return texture;
}

}  // namespace md3
