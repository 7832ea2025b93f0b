#include "md3/format/image_sampling.h"

#include <algorithm>
#include <cmath>
#include <deque>

namespace md3 {
namespace {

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

}  // namespace

Image resized(const Image& image, const glm::ivec2& size) {
    if (size == glm::ivec2(image.width, image.height)) return image;
    return resized_and_transposed(resized_and_transposed(image, size.x), size.y);
}

vec4 sample_image(const Image& image, const vec2& uv, const std::array<bool, 2>& clamps) {
    const glm::ivec2 size = size_of(image);
    const glm::bvec2 is_clamped(clamps[0], clamps[1]);
    const vec2 within =
        is_finite(vec3(uv, 0)) ? glm::mix(glm::fract(uv), glm::clamp(uv, 0.0F, 1.0F), is_clamped) : vec2(0);
    const vec2 at = within * vec2(size) - 0.5F;
    const glm::ivec2 first(glm::floor(at));
    const auto texel = [&](int right, int down) {
        const glm::ivec2 wanted = first + glm::ivec2(right, down);
        const glm::ivec2 place =
            glm::mix((wanted + size) % size, glm::clamp(wanted, glm::ivec2(0), size - 1), is_clamped);
        const Pixel& pixel = image.at(place.x, place.y);
        return vec4(pixel[0], pixel[1], pixel[2], pixel[3]);
    };
    const vec2 share = at - vec2(first);
    return glm::mix(glm::mix(texel(0, 0), texel(1, 0), share.x), glm::mix(texel(0, 1), texel(1, 1), share.x), share.y) /
           255.0F;
}

void fill_gaps(Image& image, std::vector<bool> is_painted) {
    const auto width = static_cast<std::size_t>(image.width);
    std::deque<std::size_t> due;
    for (std::size_t i = 0; i < is_painted.size(); ++i) {
        if (is_painted[i]) due.push_back(i);
    }
    for (; !due.empty(); due.pop_front()) {
        const std::size_t from = due.front();
        // A step over the top or the bottom edge gives an index past the end.
        for (const std::size_t to : {from % width > 0 ? from - 1 : from, (from + 1) % width > 0 ? from + 1 : from,
                                     from - width, from + width}) {
            if (to >= is_painted.size() || is_painted[to]) continue;
            is_painted[to] = true;
            image.pixels[to] = image.pixels[from];
            due.push_back(to);
        }
    }
}

}  // namespace md3
