#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <limits>
#include <span>

// Coordinates are the game's: x forward, y left, z up.
namespace md3 {

using glm::mat3;
using glm::mat4;
using glm::vec2;
using glm::vec3;
using glm::vec4;

/// Degrees. Positive pitch looks down, positive yaw left, and positive roll tips the top to the right.
struct Angles {
    float pitch = 0;
    float yaw = 0;
    float roll = 0;

    bool operator==(const Angles&) const = default;
};

/// Where something stands and how it is turned. The columns of `axes` are its x, y and z directions; as in the game,
/// they may be skewed or mirrored.
struct Transform {
    vec3 origin{0};
    mat3 axes{1};

    bool operator==(const Transform&) const = default;
};

inline vec3 operator*(const Transform& transform, const vec3& point) {
    return transform.origin + transform.axes * point;
}

inline Transform operator*(const Transform& parent, const Transform& child) {
    return {parent * child.origin, parent.axes * child.axes};
}

/// An axis-aligned box, empty until it is given a point.
struct Bounds {
    vec3 minimum{std::numeric_limits<float>::max()};
    vec3 maximum{std::numeric_limits<float>::lowest()};

    [[nodiscard]] bool empty() const { return minimum.x > maximum.x; }
    [[nodiscard]] vec3 centre() const { return (minimum + maximum) / 2.0F; }
    [[nodiscard]] vec3 size() const { return maximum - minimum; }
    /// Bits 0, 1 and 2 of `index` choose the far side in x, y and z.
    [[nodiscard]] vec3 corner(unsigned index) const;
    /// Points that are not finite are left out.
    void add(const vec3& point);
};

/// A change of a whole model. It is mirrored left to right, scaled and turned about its origin, and then moved.
struct Reshape {
    vec3 offset{0};
    Angles turn;
    float scale = 1;
    bool mirror = false;

    bool operator==(const Reshape&) const = default;
};

mat3 axes_of(const Angles& angles);
Angles angles_of(const mat3& axes);

/// The same direction within [-180, 180].
float arc(float degrees);

inline float squared_distance(const vec3& a, const vec3& b) {
    return glm::dot(a - b, a - b);
}

/// The vector at length 1; zero stays zero.
vec3 unit(const vec3& vector);
mat3 unit_axes(const mat3& axes);

/// The smallest turn that takes one set of axes to the other, whatever their lengths.
float degrees_between(const mat3& a, const mat3& b);

/// How bright a colour looks, on the scale of its channels.
inline float luma_of(const vec3& colour) {
    return glm::dot(colour, vec3(0.3F, 0.59F, 0.11F));
}

bool is_finite(const vec3& vector);
bool is_finite(const Transform& transform);

}  // namespace md3
