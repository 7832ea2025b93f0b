#include "samples/generator/shape.h"

#include <algorithm>
#include <utility>

namespace samples {
namespace {

vec2 superellipse(float angle, float squareness) {
    const vec2 round(std::cos(angle), std::sin(angle));
    const float sum = std::pow(std::abs(round.x), squareness) + std::pow(std::abs(round.y), squareness);
    return round / std::pow(sum, 1 / squareness);
}

Shape empty_shape(int across) {
    return {static_cast<std::size_t>(across) + 1, {}};
}

}  // namespace

Shape sheet(int across, int along, const std::function<vec3(float, float)>& point) {
    Shape shape = empty_shape(across);
    for (int row = 0; row <= along; ++row) {
        for (int column = 0; column <= across; ++column) {
            shape.points.push_back(point(ratio(column, across), ratio(row, along)));
        }
    }
    return shape;
}

Shape lathe(const std::vector<Ring>& rings, int sides, float squareness) {
    Shape shape = empty_shape(sides);
    for (const Ring& ring : rings) {
        for (int side = 0; side <= sides; ++side) {
            const vec2 at = -ring.radius * superellipse(2 * pi * ratio(side % sides, sides), squareness);
            shape.points.emplace_back(at.x + ring.forward, at.y, ring.z);
        }
    }
    return shape;
}

Shape ball(const vec3& centre, const vec3& radii, int sides, int bands, float squareness) {
    std::vector<Ring> rings;
    for (int band = 0; band <= bands; ++band) {
        const vec2 at = superellipse(pi * ratio(band, bands), squareness);
        rings.push_back({at.x, band % bands == 0 ? 0 : at.y});
    }
    return placed(scaled(lathe(rings, sides, squareness), radii), centre);
}

Shape tube(const std::vector<vec4>& knots, int sides, const vec3& thin) {
    Shape shape = empty_shape(sides);
    for (std::size_t i = 0; i < knots.size(); ++i) {
        const vec3 heading = unit(vec3(knots[std::min(i + 1, knots.size() - 1)] - knots[i == 0 ? 0 : i - 1]));
        const vec3 wide = unit(glm::cross(heading, thin));
        const vec3 narrow = glm::cross(wide, heading) * glm::length(thin);
        for (int side = 0; side <= sides; ++side) {
            const vec2 at = -knots[i].w * superellipse(2 * pi * ratio(side % sides, sides), 2);
            shape.points.push_back(vec3(knots[i]) + narrow * at.x + wide * at.y);
        }
    }
    return shape;
}

std::vector<vec4> curved(const std::vector<vec4>& knots, int steps) {
    std::vector<vec4> curve;
    for (std::size_t i = 0; i + 1 < knots.size(); ++i) {
        const vec4& from = knots[i];
        const vec4& to = knots[i + 1];
        const vec4 leaving = i == 0 ? to - from : (to - knots[i - 1]) / 2.0F;
        const vec4 arriving = i + 2 == knots.size() ? to - from : (knots[i + 2] - from) / 2.0F;
        for (int step = 0; step < steps; ++step) {
            const float t = ratio(step, steps);
            curve.push_back(glm::mix(from, to, ramp(0, 1, t)) + t * (1 - t) * (leaving * (1 - t) - arriving * t));
        }
    }
    curve.push_back(knots.back());
    return curve;
}

Shape warped(Shape shape, const std::function<vec3(vec3)>& move) {
    for (vec3& point : shape.points) point = move(point);
    return shape;
}

Shape scaled(Shape shape, const vec3& factors) {
    return warped(std::move(shape), [&](vec3 point) { return point * factors; });
}

Shape placed(Shape shape, const vec3& origin, const vec3& angles) {
    const Transform transform{origin, turn(angles)};
    return warped(std::move(shape), [&](vec3 point) { return transform * point; });
}

Shape along_x(Shape shape, const vec3& origin) {
    return warped(std::move(shape), [&](vec3 point) { return origin + vec3(point.z, -point.y, point.x); });
}

Shape along_y(Shape shape, const vec3& origin) {
    return warped(std::move(shape), [&](vec3 point) { return origin + vec3(point.x, point.z, -point.y); });
}

}  // namespace samples
