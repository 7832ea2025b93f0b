#include "md3/import/source_images.h"

#include "md3/core/error.h"
#include "md3/core/game_path.h"
#include "md3/format/image_decoders.h"

namespace md3 {
namespace {

int side_for(int side) {
    const auto nearest = static_cast<int>(std::lround(std::log2(side)));
    return std::min(1 << nearest, game_limit::resampled_width);
}

/// Resizes the rows with a tent filter, and makes columns of them. So two calls resize an image both ways.
Image resized_and_transposed(const Image& image, int width) {
    Image result = blank_image(image.height, width);
    const float step = static_cast<float>(image.width) / static_cast<float>(width);
    const float radius = std::max(step, 1.0F);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < width; ++x) {
            const float centre = (static_cast<float>(x) + 0.5F) * step - 0.5F;
            vec4 sum(0);
            float weights = 0;
            for (auto from = static_cast<int>(std::ceil(centre - radius)); static_cast<float>(from) < centre + radius;
                 ++from) {
                const float weight = radius - std::abs(static_cast<float>(from) - centre);
                const Pixel& pixel = image.at(std::clamp(from, 0, image.width - 1), y);
                sum += weight * vec4(pixel[0], pixel[1], pixel[2], pixel[3]);
                weights += weight;
            }
            const glm::vec<4, std::uint8_t> mean = sum / weights + 0.5F;
            result.at(y, x) = {mean.r, mean.g, mean.b, mean.a};
        }
    }
    return result;
}

Image resized(const Image& image, const glm::ivec2& size) {
    if (size == glm::ivec2(image.width, image.height)) return image;
    return resized_and_transposed(resized_and_transposed(image, size.x), size.y);
}

void fit_for_game(FoundImage& found, std::string_view name, const Game& game) {
    constexpr int most = game_limit::resampled_width;
    Image& image = *found.image;
    glm::ivec2 size(side_for(image.width), side_for(image.height));
    // The original game has no memory for an image of 2,048 by 2,048, and stops.
    const bool is_halved = game.has(Capability::original_engine) && size == glm::ivec2(most);
    if (is_halved) size.y /= 2;
    if (is_halved || std::max(image.width, image.height) > most)
        found.warning =
            fmt::format("the image '{}' is shrunk from {} x {} to {} x {}, since not every engine takes more", name,
                        image.width, image.height, size.x, size.y);
    image = resized(image, size);
}

}  // namespace

FoundImage read_source_image(const MeshImage& wanted, const ImagePlace& place, const Game& game, WatchList& watch) {
    FoundImage found;
    if (place.file.empty() && (!wanted.is_embedded || !place.withheld.empty())) return found;
    try {
        if (!place.file.empty()) watch.observe(place.file);
        found.image = place.file.empty()
                          ? read_with_stb(wanted.bytes)
                          : naming(utf8_of(place.file), [&] { return read_with_stb(read_file(place.file)); });
        fit_for_game(found, wanted.name, game);
    } catch (const Error& error) {
        found.warning = fmt::format("it goes without the image '{}': {}", wanted.name, error.what());
    }
    return found;
}

Image with_opacity(const Image& image, const Image& mask) {
    const bool has_alpha = std::ranges::any_of(mask.pixels, [](const Pixel& pixel) { return pixel[3] < 255; });
    const Image& larger = mask.pixels.size() > image.pixels.size() ? mask : image;
    Image result = resized(image, {larger.width, larger.height});
    const Image opacity = resized(mask, {larger.width, larger.height});
    for (std::size_t i = 0; i < result.pixels.size(); ++i) {
        const auto& [red, green, blue, alpha] = opacity.pixels[i];
        result.pixels[i][3] = has_alpha ? alpha : static_cast<std::uint8_t>((red + green + blue) / 3);
    }
    return result;
}

}  // namespace md3
