#pragma once

#include <cmath>
#include <cstddef>
#include <numbers>

#include "md3/motion/humanoid.h"

namespace samples {

using md3::mat3;
using md3::Transform;
using md3::unit;
using md3::vec2;
using md3::vec3;
using md3::vec4;
using md3::motion::inverse_of;

inline constexpr float pi = std::numbers::pi_v<float>;

template <typename A, typename B>
float ratio(A part, B whole) {
    return static_cast<float>(part) / static_cast<float>(whole);
}

/// A sine with a period of 1.
inline float wave(float turns) {
    return std::sin(2 * pi * turns);
}

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
inline float ramp(float from, float to, float value) {
    const float t = glm::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return t * t * (3 - 2 * t);
}

/// Angles are kept as a vector of pitch, yaw and roll in degrees, so that poses can be mixed.
inline mat3 turn(const vec3& angles) {
    return md3::motion::rotation_of(angles);
}

inline Transform rotation_about(const vec3& pivot, const vec3& angles) {
    const mat3 axes = turn(angles);
    return {pivot - axes * pivot, axes};
}

}  // namespace samples
