#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include "md3/core/geometry.h"
#include "md3/format/image.h"
#include "md3/format/model.h"

namespace md3 {

// Team colours. All are as stored, from 0 to 1.

inline constexpr vec3 team_red{0.88F, 0.13F, 0.11F};
inline constexpr vec3 team_blue{0.13F, 0.33F, 0.95F};

struct TeamColour {
    const char* name;
    vec3 colour;
};

inline constexpr std::array<TeamColour, 2> team_colours{{{"red", team_red}, {"blue", team_blue}}};

/// So much of a model's surface has that colour.
struct ColourArea {
    vec3 colour{0};
    float area = 0;
};

bool is_skin_tone(const vec3& colour);

/// The few colours that together cover about half of it. Vivid ones are taken first, and skin last.
std::vector<vec3> main_colours(std::span<const ColourArea> areas);

/// Laid over an image of any size: above 0 where it is to be recoloured whatever its hue, and below 0 where never.
struct Brushwork {
    static constexpr int side = 256;
    std::vector<float> weights = std::vector<float>(std::size_t{side} * side);
};

/// `at` and `radius` are in shares of the image's sides. `weight` is 1, -1, or 0 to rub out.
void brush(Brushwork& work, vec2 at, float radius, float weight);

/// What of a skin takes a team's colour.
struct TeamPaint {
    std::vector<vec3> colours;
    float reach = 1;  ///< How unlike those a colour may be.
    bool spares_skin = false;
    bool spares_head = false;
    std::map<std::string, Brushwork> brushed;  ///< By an image's game path.
};

/// A first choice, from a model's colours. For a head alone, give it as both.
TeamPaint suggest_team_paint(std::vector<ColourArea> body, std::span<const ColourArea> head);

/// Turns whatever is like one of the paint's colours, or like the other team's, into `colour`, and keeps its shading.
Image recoloured(Image image, const TeamPaint& paint, const vec3& colour, const std::string& path = {});

/// A triangle's share in a model's colours.
ColourArea colour_area(const Image& image, const std::array<vec3, 3>& corners, const vec2& uv);

void add_colour_areas(std::vector<ColourArea>& areas, const Surface& surface, const Image& image);

}  // namespace md3
