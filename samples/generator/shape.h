#pragma once

#include <functional>
#include <vector>

#include "samples/generator/maths.h"

namespace samples {

/// Every shape is a grid of points, so that it unfolds into one rectangle of a texture.
struct Shape {
    std::size_t columns = 0;  ///< Points in a row. A closed shape repeats its first point as its last.
    std::vector<vec3> points;

    [[nodiscard]] std::size_t rows() const { return points.size() / columns; }
};

struct Ring {
    float z = 0;
    float radius = 0;
    float forward = 0;
};

/// `point` is given u and v from 0 to 1.
Shape sheet(int across, int along, const std::function<vec3(float, float)>& point);

/// Rings round the z axis, with the seam at the back. A `squareness` above 2 flattens their sides.
Shape lathe(const std::vector<Ring>& rings, int sides, float squareness = 2);
Shape ball(const vec3& centre, const vec3& radii, int sides, int bands, float squareness = 2);

/// Each knot is a point and a radius. The section is scaled by the length of `thin` in its direction, which the
/// path must never follow.
Shape tube(const std::vector<vec4>& knots, int sides, const vec3& thin);

/// A curve through the knots, with `steps` pieces between each two.
std::vector<vec4> curved(const std::vector<vec4>& knots, int steps);

Shape warped(Shape shape, const std::function<vec3(vec3)>& move);
Shape scaled(Shape shape, const vec3& factors);
Shape placed(Shape shape, const vec3& origin, const vec3& angles = vec3(0));

/// Lays a lathed shape along another axis.
Shape along_x(Shape shape, const vec3& origin = vec3(0));
Shape along_y(Shape shape, const vec3& origin = vec3(0));

}  // namespace samples
