#pragma once

#include <memory>

#include <optional>
#include <vector>

#include "md3/scene/scene.h"
#include "md3/world/map.h"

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
    std::shared_ptr<const Collision> collision;  ///< It is never null in a course that was read or made solid.
    std::shared_ptr<const Map> map;              ///< A course that has one has no brushes.
};

/// docs/formats.md describes the file. An Error names the line.
Course read_course(std::string_view bytes);

/// Makes the collision from the brushes. Call it once they are all there.
void make_solid(Course& course);

Course course_in_map(const std::shared_ptr<const Map>& map, const Spot& start);

}  // namespace md3
