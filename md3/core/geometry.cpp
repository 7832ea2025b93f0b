#include "md3/core/geometry.h"

#include <cmath>
#include <glm/gtc/quaternion.hpp>

namespace md3 {

vec3 Bounds::corner(unsigned index) const {
    return glm::mix(minimum, maximum, glm::bvec3(index & 1U, index & 2U, index & 4U));
}

void Bounds::add(const vec3& point) {
    if (!is_finite(point)) return;
    minimum = glm::min(minimum, point);
    maximum = glm::max(maximum, point);
}

mat3 axes_of(const Angles& angles) {
    const vec3 turn = glm::radians(vec3(angles.pitch, angles.yaw, angles.roll));
    const vec3 s = glm::sin(turn);
    const vec3 c = glm::cos(turn);
    const mat3 pitch(c.x, 0, -s.x, 0, 1, 0, s.x, 0, c.x);
    const mat3 yaw(c.y, s.y, 0, -s.y, c.y, 0, 0, 0, 1);
    const mat3 roll(1, 0, 0, 0, c.z, s.z, 0, -s.z, c.z);
    return yaw * pitch * roll;
}

Angles angles_of(const mat3& axes) {
    const mat3 a = unit_axes(axes);
    const float level = std::hypot(a[0].x, a[0].y);
    const float pitch = glm::degrees(std::atan2(-a[0].z, level));
    // Straight up or down, yaw and roll are one turn; call it yaw.
    if (level < 1e-5F) return {pitch, glm::degrees(std::atan2(-a[1].x, a[1].y)), 0};
    return {pitch, glm::degrees(std::atan2(a[0].y, a[0].x)), glm::degrees(std::atan2(a[1].z, a[2].z))};
}

float arc(float degrees) {
    const float rest = std::fmod(degrees, 360.0F);
    if (rest > 180) return rest - 360;
    return rest < -180 ? rest + 360 : rest;
}

vec3 unit(const vec3& vector) {
    const float length = glm::length(vector);
    return length > 0 ? vector / length : vector;
}

mat3 unit_axes(const mat3& axes) {
    return {unit(axes[0]), unit(axes[1]), unit(axes[2])};
}

float degrees_between(const mat3& a, const mat3& b) {
    const mat3 turn = glm::transpose(unit_axes(a)) * unit_axes(b);
    return glm::degrees(std::acos(glm::clamp((turn[0].x + turn[1].y + turn[2].z - 1) / 2, -1.0F, 1.0F)));
}

bool is_finite(const vec3& vector) {
    return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

bool is_finite(const Transform& transform) {
    return is_finite(transform.origin) && is_finite(transform.axes[0]) && is_finite(transform.axes[1]) &&
           is_finite(transform.axes[2]);
}

}  // namespace md3
