#pragma once

#include <functional>
#include <string>

#include "samples/generator/maths.h"

namespace samples {

/// The colours that tell a character's skins apart.
struct Palette {
    std::string name;  ///< Ends the names of its images. Empty for the default.
    vec3 main{1};
    vec3 trim{1};
    vec3 backdrop{0};  ///< Of the icon.
};

/// A spot to be painted. Most painting goes by position, so that lines stay straight however a shape unfolds.
struct Spot {
    vec3 at;
    vec3 normal;
    vec2 uv;  ///< Round and along the shape, from 0 to 1.
    const Palette& palette;
};

struct Ink {
    vec3 colour{0};
    float gloss = 0;  ///< The strength of the baked highlight.
    float glow = 0;   ///< How much it lights itself.
};

/// Edges may be hard: each texel averages several spots.
using Paint = std::function<Ink(const Spot&)>;

vec3 rgb(unsigned hex);
/// Smooth, from -1 to 1, with features about one unit across.
float noise(const vec3& at);

inline bool within(float value, float low, float high) {
    return value >= low && value <= high;
}

/// Below 1 inside the ellipse.
inline float oval(const vec2& at, const vec2& centre, const vec2& radii) {
    return glm::length((at - centre) / radii);
}

/// The signed distance to the nearest multiple of `period`.
inline float repeated(float value, float period) {
    return value - period * std::round(value / period);
}

Ink dimmed(Ink ink, float factor);
/// Cuts a panel line where `distance` is 0, with a lit lip on its negative side.
Ink grooved(const Ink& ink, float distance);
/// Adds a stud at the origin of `offset`, whose y is up.
Ink studded(const Ink& ink, const vec2& offset, float radius);

Ink enamel(const vec3& colour, const Spot& spot);
Ink cloth(const vec3& colour, const Spot& spot);
Ink leather(const vec3& colour, const Spot& spot);
Ink lamp(const vec3& colour);
Ink steel(const Spot& spot);
Ink gunmetal(const Spot& spot);
Ink brass(const Spot& spot);

}  // namespace samples
