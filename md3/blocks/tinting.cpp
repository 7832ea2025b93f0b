#include "md3/blocks/tinting.h"

#include <fmt/core.h>

#include <algorithm>

#include "md3/core/parse.h"

namespace md3 {
namespace {

float brightness_of(const Pixel& pixel) {
    return luma_of(vec3(pixel[0], pixel[1], pixel[2]));
}

Texture tinted(Texture texture, const vec3& colour) {
    const float mean = std::max(brightness_of(texture.levels.back().pixels[0]), 1.0F);
    for (Image& level : texture.levels) {
        for (Pixel& pixel : level.pixels) {
            const glm::vec<3, std::uint8_t> own =
                glm::min(glm::round(255.0F * colour * brightness_of(pixel) / mean), 255.0F);
            pixel = {own.r, own.g, own.b, pixel[3]};
        }
    }
    return texture;
}

}  // namespace

PieceLook look_of_piece(const std::vector<MaterialBinding>& own, const std::optional<vec3>& colour,
                        std::span<const PieceLook> earlier) {
    for (const PieceLook& look : earlier) {
        if (colour && look.colour == colour &&
            std::ranges::equal(look.own, own, {}, &MaterialBinding::drawn, &MaterialBinding::drawn))
            return look;
    }
    PieceLook look{own, colour, own};
    for (MaterialBinding& binding : colour ? std::span(look.worn) : std::span<MaterialBinding>()) {
        Material material = *binding.drawn;
        for (std::vector<StageImage>& stage : material.images) {
            for (StageImage& image : stage) {
                if (image.texture) image.texture = std::make_shared<const Texture>(tinted(*image.texture, *colour));
            }
        }
        binding.drawn = std::make_shared<const Material>(std::move(material));
        binding.material = fmt::format("{} in {}", material_key(binding.material), colour_text(*colour));
    }
    return look;
}

}  // namespace md3
