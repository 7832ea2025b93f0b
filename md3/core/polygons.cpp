#include "md3/core/polygons.h"

#include <algorithm>
#include <numeric>

namespace md3 {
namespace {

/// Seen from its front, and counter-clockwise.
std::vector<glm::dvec2> flattened(std::span<const vec3> corners) {
    glm::dvec3 normal(0);
    for (std::size_t i = 2; i < corners.size(); ++i)
        normal += glm::cross(glm::dvec3(corners[i - 1] - corners[0]), glm::dvec3(corners[i] - corners[0]));
    const glm::dvec3 size = glm::abs(normal);
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    std::vector<glm::dvec2> points;
    for (const vec3& corner : corners)
        points.emplace_back(corner[(axis + 1) % 3],
                            normal[axis] < 0 ? -corner[(axis + 2) % 3] : corner[(axis + 2) % 3]);
    return points;
}

/// Positive if c lies to the left of the line from a to b.
double leftness(const glm::dvec2& a, const glm::dvec2& b, const glm::dvec2& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

}  // namespace

// This is ear clipping: a convex corner whose triangle holds no other corner is cut off, until three are left.
std::vector<std::array<std::uint32_t, 3>> triangulate(std::span<const vec3> corners) {
    const std::vector<glm::dvec2> points = flattened(corners);
    std::vector<std::uint32_t> left(corners.size());
    std::iota(left.begin(), left.end(), 0U);
    std::vector<std::array<std::uint32_t, 3>> triangles;
    for (std::size_t at = 1, misses = 0; left.size() >= 3; at %= left.size()) {
        const std::array ear{left[(at + left.size() - 1) % left.size()], left[at], left[(at + 1) % left.size()]};
        const std::array tips{points[ear[0]], points[ear[1]], points[ear[2]]};
        const auto lies_in_ear = [&](std::uint32_t corner) {
            const glm::dvec2& point = points[corner];
            return std::ranges::count(tips, point) == 0 && leftness(tips[0], tips[1], point) >= 0 &&
                   leftness(tips[1], tips[2], point) >= 0 && leftness(tips[2], tips[0], point) >= 0;
        };
        // A polygon that crosses itself or has no area may have no ear, and then any corner must do.
        if (misses >= left.size() ||
            (leftness(tips[0], tips[1], tips[2]) > 0 && std::ranges::none_of(left, lies_in_ear))) {
            triangles.push_back(ear);
            left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
            misses = 0;
        } else {
            ++at;
            ++misses;
        }
    }
    return triangles;
}

}  // namespace md3
