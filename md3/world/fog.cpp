#include "md3/world/fog.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace md3 {

std::shared_ptr<const Texture> fog_density_image() {
    Image image = blank_image(256, 32);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const float share = std::clamp((static_cast<float>(y) - 0.5F) / 30, 0.0F, 1.0F);
            const float depth = std::min(static_cast<float>(x) / 32 * share, 1.0F);
            image.at(x, y) = {255, 255, 255, static_cast<std::uint8_t>(255 * std::sqrt(std::floor(255 * depth) / 255))};
        }
    }
    return std::make_shared<const Texture>(Texture{.levels = {std::move(image)}});
}

Material in_fog(Material material, const FogVolume& volume) {
    material.fog = volume.fog;
    const bool is_opaque = material.shading.sort <= opaque_sort;
    if (!is_opaque && !material.shading.is_fog) return material;
    material.shading.stages.push_back(
        {.blend = {BlendFactor::source_alpha, BlendFactor::one_minus_source_alpha},
         .depth_write = false,
         .depth_equal = is_opaque,
         .rgb_gen = RgbGen::constant,
         .constant = {glm::floor(255.0F * glm::clamp(volume.fog.parms.colour, 0.0F, 1.0F)), 255},
         .tc_gen = TcGen::fog});
    material.images.push_back({{.texture = volume.density, .clamp = true, .mipmaps = false, .picmip = false}});
    return material;
}

}  // namespace md3
