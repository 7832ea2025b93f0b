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

float likeness(const vec3& paint, const vec3& other, float reach = 1) {
    return 1 - glm::smoothstep(0.12F * reach, 0.2F * reach, glm::distance(paint, other));
}

/// Nearly black or white, as parts of an eye are.
bool is_eye_colour(const vec3& colour) {
    return luma_of(colour) < 0.2F || luma_of(colour) > 0.85F;
}

bool shows_skin(std::span<const ColourArea> areas) {
    float balance = 0;
    for (const auto& [colour, area] : areas) balance += is_skin_tone(colour) ? 9 * area : -area;
    return balance > 0;
}

vec3 colour_of(const Pixel& pixel) {
    return vec3(pixel[0], pixel[1], pixel[2]) / 255.0F;
}

Pixel with_colour(const Pixel& pixel, const vec3& colour) {
    const glm::vec<3, std::uint8_t> levels(colour * 255.0F + 0.5F);
    return {levels.r, levels.g, levels.b, pixel[3]};
}

/// As much lighter or darker than the team's colour as `old` is than `usual_luma`.
vec3 shaded(const vec3& colour, const vec3& old, float usual_luma) {
    return glm::min(colour * std::clamp(0.9F * (luma_of(old) + 0.1F) / (usual_luma + 0.1F), 0.3F, 1.15F), 1.0F);
}

void apply_brushwork(Image& image, const Image& old, const Brushwork& work, const TeamPaint& paint,
                     const vec3& colour) {
    const auto for_each_brushed = [&](const auto& visit) {
        for (int y = 0; y < old.height; ++y) {
            for (int x = 0; x < old.width; ++x) {
                const int cell = y * Brushwork::side / old.height * Brushwork::side + x * Brushwork::side / old.width;
                if (const float weight = work.weights[static_cast<std::size_t>(cell)]; weight != 0) visit(x, y, weight);
            }
        }
    };
    double luma = 0;
    double area = 1e-6;
    for_each_brushed([&](int x, int y, float weight) {
        luma += std::max(weight, 0.0F) * luma_of(colour_of(old.at(x, y)));
        area += std::max(weight, 0.0F);
    });
    for_each_brushed([&](int x, int y, float weight) {
        const vec3 was = colour_of(old.at(x, y));
        // What a hue has taken already keeps its shade, so that a stroke over it leaves no mark.
        for (const vec3& hue : paint.colours)
            weight *= weight > 0 ? 1 - likeness(paint_of(was), paint_of(hue), paint.reach) : 1;
        const vec3 wanted = weight > 0 ? shaded(colour, was, static_cast<float>(luma / area)) : was;
        image.at(x, y) = with_colour(old.at(x, y), glm::mix(colour_of(image.at(x, y)), wanted, std::abs(weight)));
    });
}

float vividness(const vec3& colour) {
    return std::max({colour.r, colour.g, colour.b}) - std::min({colour.r, colour.g, colour.b});
}

/// From 0 to 1: how much it would pass for the other team's colour.
float rivalry(const vec3& colour, const vec3& team) {
    const float lead = team.r > team.b ? (colour.b - std::max(colour.r, 0.6F * colour.g)) / (colour.b + 0.1F)
                                       : (colour.r - std::max(colour.g, colour.b)) / (colour.r + 0.1F);
    // Orange and ruddy skin lead in red too, but nobody takes them for a team's.
    const float orange =
        team.r > team.b ? 0
                        : glm::smoothstep(0.1F, 0.18F, (colour.g - colour.b) / std::max(colour.r - colour.b, 0.01F));
    return glm::smoothstep(0.36F, 0.46F, lead) * (1 - orange);
}

}  // namespace

bool is_skin_tone(const vec3& colour) {
    const float warmth = (colour.r - colour.b) / std::max(colour.r, 0.01F);
    const float hue = (colour.g - colour.b) / std::max(colour.r - colour.b, 0.01F);
    return colour.r > 0.3F && warmth > 0.15F && warmth < 0.62F && hue > 0.15F && hue < 0.65F;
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

void brush(Brushwork& work, vec2 at, float radius, float weight) {
    const glm::ivec2 first = glm::clamp(glm::ivec2((at - radius) * float{Brushwork::side}), 0, Brushwork::side);
    const glm::ivec2 end = glm::clamp(glm::ivec2((at + radius) * float{Brushwork::side}) + 1, 0, Brushwork::side);
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            const float distance = glm::distance((vec2(x, y) + 0.5F) / float{Brushwork::side}, at);
            float& cell = work.weights[static_cast<std::size_t>(y) * Brushwork::side + static_cast<std::size_t>(x)];
            cell = glm::mix(weight, cell, glm::smoothstep(0.7F * radius, radius, distance));
        }
    }
}

TeamPaint suggest_team_paint(std::vector<ColourArea> body, std::span<const ColourArea> head) {
    const auto is_bare = [](const ColourArea& one) { return is_skin_tone(one.colour); };
    float clothed = 0;
    for (const ColourArea& one : body) clothed += is_bare(one) ? -one.area : 4 * one.area;
    // One that is skin-coloured nearly all over is a beast or a statue, and is painted like any other.
    const bool has_face = shows_skin(head) && clothed > 0;
    if (has_face) std::erase_if(body, is_bare);
    TeamPaint paint{.colours = main_colours(body), .spares_skin = has_face};
    paint.spares_head = has_face && std::ranges::any_of(paint.colours, is_eye_colour);
    return paint;
}

Image recoloured(Image image, const TeamPaint& paint, const vec3& colour, const std::string& path) {
    const auto work = paint.brushed.find(path);
    const Image before = work != paint.brushed.end() ? image : Image();
    std::vector<vec3> paints;
    std::ranges::transform(paint.colours, std::back_inserter(paints), paint_of);
    std::optional<std::pair<Pixel, Pixel>> last;
    for (Pixel& pixel : image.pixels) {
        if (last && last->first == pixel) {
            pixel = last->second;
            continue;
        }
        const vec3 old = colour_of(pixel);
        const vec3 own = paint_of(old);
        vec3 now = glm::mix(old, colour * std::max({old.r, old.g, old.b}), rivalry(old, colour));
        for (std::size_t i = paints.size(); i-- > 0;)
            now = glm::mix(now, shaded(colour, old, luma_of(paint.colours[i])), likeness(own, paints[i], paint.reach));
        if (paint.spares_skin && is_skin_tone(old)) now = old;
        last = {pixel, with_colour(pixel, now)};
        pixel = last->second;
    }
    if (work != paint.brushed.end()) apply_brushwork(image, before, work->second, paint, colour);
    return image;
}

ColourArea colour_area(const Image& image, const std::array<vec3, 3>& corners, const vec2& uv) {
    const glm::ivec2 size(image.width, image.height);
    const vec2 inside = is_finite(vec3(uv, 0)) ? glm::fract(uv) : vec2(0);
    const glm::ivec2 texel = glm::clamp(glm::ivec2(inside * vec2(size)), glm::ivec2(0), size - 1);
    return {colour_of(image.at(texel.x, texel.y)),
            glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0]))};
}

void add_colour_areas(std::vector<ColourArea>& areas, const Surface& surface, const Image& image) {
    const std::span<const PackedVertex> at = surface.frame(0);
    for (const auto& [a, b, c] : surface.triangles)
        areas.push_back(colour_area(image, {position_of(at[a]), position_of(at[b]), position_of(at[c])},
                                    (surface.uvs[a] + surface.uvs[b] + surface.uvs[c]) / 3.0F));
}

}  // namespace md3
