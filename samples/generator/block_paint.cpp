#include "samples/generator/block.h"
#include "samples/generator/texture.h"

namespace samples {
namespace {

vec3 hide_colour(const vec2& uv) {
    // In the units of a typical body, so that spots come out round.
    const vec3 at(uv.x * 64, uv.y * 28, 0);
    vec3 colour = glm::mix(hide_teal * 0.88F, rgb(0x5CCDB0), ramp(0.15F, 0.7F, uv.y));

    const vec2 scale(repeated(at.x + 0.8F * std::round(at.y / 1.2F), 1.6F), repeated(at.y, 1.2F));
    colour *= 1.03F - 0.08F * ramp(0.35F, 0.9F, glm::length(scale)) + 0.04F * noise(at * 0.3F);

    const float swept = at.x - 0.22F * at.y + 0.6F * noise(at * 0.45F);
    const float saddle = std::abs(repeated(swept - 4, 8)) - 2.5F * (1 - at.y * at.y / 130);
    colour = glm::mix(colour, rgb(0x63D8C4), 0.45F * ramp(0.75F, 0.35F, saddle));
    colour = glm::mix(colour, hide_dark, std::max(ramp(0.15F, -0.15F, saddle), ramp(1.6F, 0.9F, at.y)));
    const vec2 between(repeated(swept, 8), at.y);
    colour = glm::mix(colour, hide_coral, ramp(1.1F, 0.85F, oval(between, {0, 8.5F}, {0.9F, 1.1F})));
    colour = glm::mix(colour, hide_dark, 0.8F * ramp(1.15F, 0.8F, oval(between, {0, 12.6F}, {0.7F, 0.7F})));
    colour =
        glm::mix(colour, hide_dark, 0.6F * ramp(0.6F, 0.35F, glm::length(vec2(repeated(swept - 2, 4), at.y - 15))));

    const float plate = repeated(at.x, 3.2F) / 1.6F;
    const float belly = at.y - 18.6F - 0.9F * plate * plate;
    colour = glm::mix(colour, hide_dark, 0.55F * ramp(-0.9F, 0, belly));
    const vec3 cream =
        glm::mix(hide_cream * (0.95F - 0.05F * plate), rgb(0xA8844E), ramp(0.72F, 1.05F, std::abs(plate)));
    return glm::mix(colour, cream, ramp(-0.1F, 0.2F, belly));
}

}  // namespace

Ink blended(Ink ink, const vec3& colour, float share) {
    ink.colour = glm::mix(ink.colour, colour, share);
    return ink;
}

Ink hide_ink(const Spot& spot, float spotted) {
    const Ink ink{hide_teal * (1.05F + 0.05F * noise(spot.at * 2.5F)), 0.4F};
    return blended(ink, hide_dark, spotted * ramp(0.2F, 0.32F, noise(spot.at * 1.25F + 7.3F)));
}

Ink ivory(const Spot& spot) {
    return {glm::mix(hide_cream, vec3(1.1F), spot.uv.y) * 1.12F, 0.5F, 0.75F};
}

md3::Image paint_hide() {
    constexpr int size = 256;
    md3::Image image = md3::blank_image(size, size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) image.at(x, y) = to_pixel(hide_colour((vec2(x, y) + 0.5F) * ratio(1, size)));
    }
    return image;
}

}  // namespace samples
