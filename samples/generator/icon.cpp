#include "samples/generator/icon.h"

#include <algorithm>

namespace samples {
namespace {

constexpr int icon_size = 64;
constexpr int oversampling = 4;

vec3 colour_of(const md3::Pixel& pixel) {
    return vec3(pixel[0], pixel[1], pixel[2]) / 255.0F;
}

vec3 texel_at(const md3::Image& image, const vec2& uv) {
    const glm::ivec2 texel = glm::clamp(glm::ivec2(uv * vec2(image.width, image.height)), 0, image.width - 1);
    return colour_of(image.at(texel.x, texel.y));
}

md3::Image vignette(int size, const vec3& colour) {
    md3::Image image = md3::blank_image(size, size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const float distance = glm::distance(vec2(ratio(x, size), ratio(y, size)), vec2(0.5F, 0.42F));
            image.at(x, y) = to_pixel(colour * (0.6F + 0.55F * ramp(0.8F, 0.15F, distance)));
        }
    }
    return image;
}

md3::Image shrunk_to_icon(const md3::Image& large) {
    constexpr int block = oversampling * oversampling;
    md3::Image icon = md3::blank_image(icon_size, icon_size);
    for (int y = 0; y < icon_size; ++y) {
        for (int x = 0; x < icon_size; ++x) {
            vec3 sum(0);
            for (int i = 0; i < block; ++i) {
                sum += colour_of(large.at(x * oversampling + i % oversampling, y * oversampling + i / oversampling));
            }
            icon.at(x, y) = to_pixel(sum * ratio(1, block));
        }
    }
    return icon;
}

}  // namespace

md3::Image draw_icon(const std::vector<Mesh>& head, const std::vector<Texture>& textures, const vec3& backdrop) {
    View view = make_view(unit({1, 0.36F, 0.08F}), {0.5F, 0, 8.2F}, 9.6F, icon_size * oversampling);
    md3::Image large = vignette(view.size, backdrop);
    for (std::size_t i = 0; i < head.size(); ++i) {
        draw(view, head[i], [&](int x, int y, const Vertex& seen) {
            const float light = 0.8F + 0.24F * std::max(0.0F, glm::dot(seen.normal, unit({0.8F, -0.3F, 0.5F})));
            const vec3 glow = texel_at(textures[i].glow, seen.uv) * 0.4F;
            large.at(x, y) = to_pixel(texel_at(textures[i].colour, seen.uv) * light + glow);
        });
    }
    return shrunk_to_icon(large);
}

}  // namespace samples
