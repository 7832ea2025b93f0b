#pragma once

#include <optional>
#include <vector>

#include "md3/scene/scene.h"

namespace md3 {

/// A box, or a wedge that fills the lower half of one.
struct Brush {
    enum class Kind { solid, ladder, water };
    Kind kind = Kind::solid;
    Bounds box;
    vec2 rise{0};  ///< For a ramp: the level direction, along an axis, in which it climbs.
    vec3 colour{0.7F};
};

struct Course {
    std::vector<Brush> brushes;
    std::vector<Label> labels;
    vec3 start{0, 0, 24.125F};  ///< Where the player's origin starts, which at rest is that far above a floor.
    float start_yaw = 0;
};

/// docs/formats.md describes the file. An Error names the line.
Course read_course(std::string_view bytes);

struct Sweep {
    float fraction = 1;
    vec3 end{0};
    vec3 normal{0};
    bool ladder = false;
    bool stuck = false;  ///< It starts and ends inside one solid.

    [[nodiscard]] bool hit() const { return fraction < 1; }
};

/// Moves `box`, which lies about a point, along a segment. As in the game, it stops an eighth of a unit short.
Sweep sweep(const Course& course, const Bounds& box, const vec3& from, const vec3& to);
bool is_solid(const Course& course, const vec3& point);
bool is_water(const Course& course, const vec3& point);

}  // namespace md3
