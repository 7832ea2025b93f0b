#include "md3/edit/recolouring.h"

#include <algorithm>
#include <map>
#include <optional>

namespace md3 {
namespace {

float likeness_at(float distance, float reach) {
    return 1 - glm::smoothstep(0.1F * reach, 0.16F * reach, distance);
}

float likeness(const vec3& colour, const vec3& other, float reach = 1) {
    return likeness_at(paint_distance(colour, other), reach);
}

vec3 colour_of(const Pixel& pixel) {
    return vec3(pixel[0], pixel[1], pixel[2]) / 255.0F;
}

Pixel with_colour(const Pixel& pixel, const vec3& colour) {
    const glm::vec<3, std::uint8_t> levels(colour * 255.0F + 0.5F);
    return {levels.r, levels.g, levels.b, pixel[3]};
}

/// As much lighter or darker than the team's colour as `old` is than `usual_luma`. A highlight goes toward white.
vec3 shaded(const vec3& colour, const vec3& old, float usual_luma) {
    constexpr float darkest = 0.2F;
    constexpr float whitest = 0.5F;
    const float shade = std::max(0.85F * (luma_of(old) + 0.06F) / (usual_luma + 0.06F), darkest);
    return glm::mix(colour * std::min(shade, 1.0F), vec3(1), std::clamp((shade - 1) / 4, 0.0F, whitest));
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
        for (const vec3& hue : paint.colours) weight *= weight > 0 ? 1 - likeness(was, hue, paint.reach) : 1;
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

float total_area(std::span<const ColourArea> areas) {
    float sum = 0;
    for (const ColourArea& one : areas) sum += one.area;
    return sum;
}

/// Returns the few colours that together cover about that much. Vivid ones are taken first, and black last.
std::vector<vec3> main_colours(std::span<const ColourArea> areas, float wanted_area) {
    constexpr std::size_t most = 4;
    std::map<std::array<int, 3>, ColourArea> bins;
    for (const auto& [colour, area] : areas) {
        const glm::ivec3 bin(colour * 11.99F);
        bins.try_emplace({bin.r, bin.g, bin.b}, ColourArea{colour}).first->second.area += area;
    }
    std::vector<ColourArea> rest;
    rest.reserve(bins.size());
    for (const auto& [bin, area] : bins) rest.push_back(area);
    std::vector<vec3> colours;
    // Some of the rest stays as trim, which keeps the shape readable.
    const float least_left = std::max(total_area(areas) - wanted_area, total_area(areas) / 4);
    while (total_area(rest) > least_left && colours.size() < most) {
        const ColourArea best = std::ranges::max(rest, {}, [&](const ColourArea& tried) {
            float sum = tried.area / 4;
            for (const ColourArea& other : rest) sum += other.area * likeness(tried.colour, other.colour);
            return sum * (luma_of(tried.colour) < 0.1F ? 0.5F : 1 + 2 * vividness(tried.colour));
        });
        colours.push_back(best.colour);
        for (ColourArea& other : rest) other.area *= 1 - likeness(best.colour, other.colour);
    }
    return colours;
}

/// How one colour of a skin is recoloured.
struct Dyeing {
    float taken = 0;       ///< From 0 to 1, how far it is one of the paint's colours.
    float unspared = 1;    ///< From 0 to 1, how far it is no skin.
    float usual_luma = 0;  ///< The brightness that becomes the team's own colour.
};

Dyeing dyeing_of(const vec3& old, const TeamPaint& paint) {
    // The other paints count a little too, so that a darker paint stays darker than a lighter one.
    constexpr float softening = 0.2F;
    float nearest = 1;
    vec2 luma(0, 1e-9F);
    for (const vec3& hue : paint.colours) {
        const float distance = paint_distance(old, hue);
        nearest = std::min(nearest, distance);
        luma += vec2(luma_of(hue), 1) / ((distance + softening) * (distance + softening));
    }
    Dyeing dyeing{.taken = likeness_at(nearest, paint.reach), .usual_luma = luma.x / luma.y};
    // Between the skin and a paint, the nearer one wins.
    const float border = std::clamp(nearest, skin_distance * 0.7F, 2 * skin_distance);
    if (paint.spares_skin && paint.skin)
        dyeing.unspared = glm::smoothstep(0.8F * border, 1.2F * border, paint_distance(old, *paint.skin));
    return dyeing;
}

vec3 in_team_paint(const vec3& old, const TeamPaint& paint, const vec3& colour) {
    const Dyeing dyeing = dyeing_of(old, paint);
    const vec3 unrivalled =
        glm::mix(old, colour * std::max({old.r, old.g, old.b}), paint.covers_rivals ? rivalry(old, colour) : 0);
    return glm::mix(old, glm::mix(unrivalled, shaded(colour, old, dyeing.usual_luma), dyeing.taken), dyeing.unspared);
}

/// Returns how bad a choice the paint is. It should cover a good part, and leave little half covered, which is blotchy.
float fault_of(const TeamPaint& paint, std::span<const ColourArea> areas) {
    constexpr float least_share = 0.33F;
    constexpr float most_share = 0.7F;
    float painted = 0;
    float blotchy = 0;
    const float whole = std::max(total_area(areas), 1e-9F);
    for (const auto& [old, area] : areas) {
        const Dyeing dyeing = dyeing_of(old, paint);
        const float share = dyeing.taken * dyeing.unspared;
        painted += share * area / whole;
        blotchy += 4 * share * (1 - share) * area / whole;
    }
    return 2 * blotchy + 2 * std::max(least_share - painted, 0.0F) + std::max(painted - most_share, 0.0F) / 4;
}

std::optional<vec3> skin_of(const std::optional<Face>& face) {
    return face ? std::optional(face->skin) : std::nullopt;
}

/// A face of another colour than human skin may be a mask or a helmet, of one stuff with the clothes. Bare arms then
/// tell more, unless they are of that stuff too.
std::optional<vec3> human_skin(const TexturedMeshes& torso, const std::optional<Face>& face) {
    if (face && is_skin_tone(face->skin)) return face->skin;
    const std::optional<vec3> arms = skin_of_arms(torso);
    return arms && face && paint_distance(*arms, face->skin) < skin_distance ? std::nullopt : arms;
}

/// Chooses among the colours that are unlike the skin, unless those make a worse choice by more than `skin_worth`.
TeamPaint paint_for(const std::vector<ColourArea>& seen, const std::optional<vec3>& skin, float skin_worth) {
    constexpr float wanted_share = 0.45F;
    const float wanted_area = wanted_share * total_area(seen);
    std::vector<TeamPaint> choices{{.colours = main_colours(seen, wanted_area)}};
    if (skin) {
        std::vector<ColourArea> clothes = seen;
        std::erase_if(clothes,
                      [&](const ColourArea& one) { return paint_distance(one.colour, *skin) < skin_distance; });
        choices[0].skin = skin;
        choices.push_back({.colours = main_colours(clothes, wanted_area), .skin = skin, .spares_skin = true});
    }
    std::pair<float, TeamPaint> best{std::numeric_limits<float>::max(), {}};
    for (TeamPaint paint : choices) {
        for (const float reach : {1.0F, 0.7F, 1.4F, 1.9F}) {
            paint.reach = reach;
            const float fault = fault_of(paint, seen) + (paint.spares_skin ? 0 : skin_worth);
            if (fault < best.first) best = {fault, paint};
        }
    }
    return best.second;
}

/// Sets the cells that a triangle covers, and those beside them.
void fill_triangle(Brushwork& work, const std::array<vec2, 3>& uvs, float weight) {
    constexpr float most_steps = 2 * Brushwork::side;
    const float longest =
        std::max({glm::distance(uvs[0], uvs[1]), glm::distance(uvs[1], uvs[2]), glm::distance(uvs[2], uvs[0])});
    if (!std::isfinite(longest)) return;
    const int steps = static_cast<int>(std::min(longest * Brushwork::side, most_steps)) + 1;
    for (int i = 0; i <= steps; ++i) {
        for (int k = 0; i + k <= steps; ++k) {
            const vec2 along = vec2(i, k) / static_cast<float>(steps);
            brush(work, glm::fract(uvs[0] + along.x * (uvs[1] - uvs[0]) + along.y * (uvs[2] - uvs[0])),
                  2.0F / Brushwork::side, weight);
        }
    }
}

}  // namespace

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

TeamPaint suggest_team_paint(const TexturedMeshes& legs, const TexturedMeshes& torso, const std::optional<Face>& face) {
    constexpr float torso_bias = 1.6F;
    const std::optional<vec3> human = human_skin(torso, face);
    const float skin_worth = human ? 0.45F : 0.15F;
    std::vector<ColourArea> areas = visible_colours(legs);
    for (const auto& [colour, area] : visible_colours(torso)) areas.push_back({colour, torso_bias * area});
    TeamPaint paint = paint_for(areas, human ? human : skin_of(face), skin_worth);
    paint.spares_head = true;
    return paint;
}

TeamPaint suggest_team_paint(const TexturedMeshes& head) {
    constexpr float skin_worth = 0.5F;
    std::optional<Face> face = find_face(head);
    if (face && !face->has_features) face.reset();
    TeamPaint paint = paint_for(visible_colours(head), skin_of(face), skin_worth);
    if (face) spare_face(paint, *face);
    return paint;
}

void spare_face(TeamPaint& paint, const Face& face) {
    for (const auto& [path, triangles] : face.triangles) {
        for (const std::array<vec2, 3>& uvs : triangles) fill_triangle(paint.brushed[path], uvs, -1);
    }
}

Image recoloured(Image image, const TeamPaint& paint, const vec3& colour, const std::string& path) {
    const auto work = paint.brushed.find(path);
    const Image before = work != paint.brushed.end() ? image : Image();
    std::optional<std::pair<Pixel, Pixel>> last;
    for (Pixel& pixel : image.pixels) {
        if (!last || last->first != pixel)
            last = {pixel, with_colour(pixel, in_team_paint(colour_of(pixel), paint, colour))};
        pixel = last->second;
    }
    if (work != paint.brushed.end()) apply_brushwork(image, before, work->second, paint, colour);
    return image;
}

Image with_team_border(Image icon, const vec3& colour) {
    const int width = std::max(icon.width / 16, 1);
    for (int y = 0; y < icon.height; ++y) {
        for (int x = 0; x < icon.width; ++x) {
            if (std::min({x, y, icon.width - 1 - x, icon.height - 1 - y}) < width)
                icon.at(x, y) = with_colour({0, 0, 0, 255}, colour);
        }
    }
    return icon;
}

}  // namespace md3
