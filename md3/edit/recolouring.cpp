#include "md3/edit/recolouring.h"

#include <algorithm>
#include <map>
#include <optional>

namespace md3 {
namespace {

float luma_of(const vec3& colour) {
    return glm::dot(colour, vec3(0.3F, 0.59F, 0.11F));
}

/// Shades of one paint lie close together here.
vec3 paint_of(const vec3& colour) {
    const vec3 lifted = colour + 0.06F;
    const vec3 shares = lifted / (lifted.r + lifted.g + lifted.b);
    return {2.2F * shares.r, 2.2F * shares.b, 0.4F * luma_of(colour)};
}

float likeness(const vec3& paint, const vec3& other) {
    return 1 - glm::smoothstep(0.12F, 0.2F, glm::distance(paint, other));
}

float vividness(const vec3& colour) {
    return std::max({colour.r, colour.g, colour.b}) - std::min({colour.r, colour.g, colour.b});
}

/// From 0 to 1: how much it would pass for the other team's colour.
float rivalry(const vec3& colour, const vec3& team) {
    const float lead = team.r > team.b ? (colour.b - std::max(colour.r, 0.6F * colour.g)) / (colour.b + 0.1F)
                                       : (colour.r - std::max(colour.g, colour.b)) / (colour.r + 0.1F);
    return glm::smoothstep(0.36F, 0.46F, lead);
}

}  // namespace

bool is_skin_tone(const vec3& colour) {
    const float warmth = (colour.r - colour.b) / std::max(colour.r, 0.01F);
    const float hue = (colour.g - colour.b) / std::max(colour.r - colour.b, 0.01F);
    return colour.r > 0.3F && warmth > 0.15F && warmth < 0.62F && hue > 0.15F && hue < 0.65F;
}

bool is_eye_colour(const vec3& colour) {
    return luma_of(colour) < 0.2F || luma_of(colour) > 0.85F;
}

std::vector<vec3> main_colours(std::span<const ColourArea> areas) {
    constexpr std::size_t most = 4;
    std::map<std::array<int, 3>, ColourArea> bins;
    float whole = 0;
    for (const auto& [colour, area] : areas) {
        const glm::ivec3 bin(colour * 11.99F);
        bins.try_emplace({bin.r, bin.g, bin.b}, ColourArea{colour}).first->second.area += area;
        whole += area;
    }
    std::vector<ColourArea> rest;
    rest.reserve(bins.size());
    for (const auto& [bin, area] : bins) rest.push_back(area);
    std::vector<vec3> colours;
    for (float covered = 0; covered < whole / 2 && colours.size() < most;) {
        const ColourArea best = std::ranges::max(rest, {}, [&](const ColourArea& tried) {
            float sum = tried.area / 4;
            for (const ColourArea& other : rest)
                sum += other.area * likeness(paint_of(tried.colour), paint_of(other.colour));
            return sum * (is_skin_tone(tried.colour)     ? 0.15F
                          : luma_of(tried.colour) < 0.1F ? 0.5F
                                                         : 1 + 4 * vividness(tried.colour));
        });

        // Darker trim keeps the shape readable.
        if (covered > whole / 5 && luma_of(best.colour) < 0.5F) break;
        colours.push_back(best.colour);
        for (ColourArea& other : rest) {
            const float taken = other.area * likeness(paint_of(best.colour), paint_of(other.colour));
            covered += taken;
            other.area -= taken;
        }
    }
    return colours;
}

Image recoloured(Image image, std::span<const vec3> old_colours, const vec3& colour, bool spares_skin) {
    std::vector<vec3> paints;
    std::ranges::transform(old_colours, std::back_inserter(paints), paint_of);
    std::optional<std::pair<Pixel, Pixel>> last;
    for (Pixel& pixel : image.pixels) {
        if (last && last->first == pixel) {
            pixel = last->second;
            continue;
        }
        const vec3 old = vec3(pixel[0], pixel[1], pixel[2]) / 255.0F;
        const vec3 paint = paint_of(old);
        vec3 now = glm::mix(old, colour * std::max({old.r, old.g, old.b}), rivalry(old, colour));
        for (std::size_t i = paints.size(); i-- > 0;) {
            const float shade =
                std::clamp(0.9F * (luma_of(old) + 0.1F) / (luma_of(old_colours[i]) + 0.1F), 0.3F, 1.15F);
            now = glm::mix(now, glm::min(colour * shade, 1.0F), likeness(paint, paints[i]));
        }
        if (spares_skin && is_skin_tone(old)) now = old;
        const glm::vec<3, std::uint8_t> levels(now * 255.0F + 0.5F);
        last = {pixel, {levels.r, levels.g, levels.b, pixel[3]}};
        pixel = last->second;
    }
    return image;
}

}  // namespace md3
