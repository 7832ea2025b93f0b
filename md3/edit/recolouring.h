#pragma once

#include <span>
#include "md3/core/geometry.h"
#include "md3/format/image.h"

namespace md3 {

// Team colours. All are as stored, from 0 to 1.

inline constexpr vec3 team_red{0.88F, 0.13F, 0.11F};
inline constexpr vec3 team_blue{0.13F, 0.33F, 0.95F};

/// So much of a model's surface has that colour.
struct ColourArea {
    vec3 colour{0};
    float area = 0;
};

bool is_skin_tone(const vec3& colour);

/// The few colours that together cover about half of it. Vivid ones are taken first, and skin last.
std::vector<vec3> main_colours(std::span<const ColourArea> areas);

/// Turns whatever is like one of `old_colours`, or like the other team's, into the team's, and keeps its shading.
Image recoloured(Image image, std::span<const vec3> old_colours, const vec3& colour, bool spares_skin);

/// Nearly black or white, as parts of an eye are.
bool is_eye_colour(const vec3& colour);

}  // namespace md3
