#pragma once

#include "md3/drive/course.h"

// How the game's player slides along walls and up steps.
namespace md3 {

inline constexpr Milliseconds tick_length = 8;
inline constexpr float tick_seconds = 0.008F;
inline constexpr float steepest_floor = 0.7F;  ///< The z of its normal.

struct Slide {
    const Collision& collision;
    Bounds box;
    std::optional<vec3> support;  ///< The normal of what the player rests or leans on.
    bool falls = false;
    bool keeps_speed = false;  ///< Walls take none away.
};

struct Travel {
    vec3 origin{0};
    vec3 velocity{0};
};

/// Without its part along the normal, and a little more, so that it leaves the plane.
vec3 deflect(const vec3& velocity, const vec3& normal);

/// One tick's travel. Returns whether it touched anything.
bool plain_slide(const Slide& slide, Travel& travel);
void stepping_slide(const Slide& slide, Travel& travel);

}  // namespace md3
