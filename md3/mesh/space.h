#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "md3/core/geometry.h"

namespace md3 {

enum class Direction { x, minus_x, y, minus_y, z, minus_z };

inline constexpr std::array<std::string_view, 6> direction_names{"+x", "-x", "+y", "-y", "+z", "-z"};
inline constexpr float units_per_metre = 32;

/// The axes and units in which a model is given. The defaults are glTF's.
struct ModelSpace {
    Direction up = Direction::y;
    Direction front = Direction::z;
    float scale = units_per_metre;  ///< How many of the game's units make one of the model's.
};

/// What a user has chosen in place of a model's own axes and units.
struct SpaceOverrides {
    std::optional<Direction> up, front;
    std::optional<float> scale;
};

/// If a chosen direction lies along the axis of one that was not chosen, the latter gives way.
ModelSpace overridden(const ModelSpace& usual, const SpaceOverrides& chosen);

vec3 vector_of(Direction direction);

/// Returns the rotation from that space to the game's. Throws if up and front lie along one axis.
mat3 rotation_to_game(const ModelSpace& space);

/// Returns the matrix from that space to the game's, which ends by adding `offset`.
mat4 matrix_to_game(const ModelSpace& space, const vec3& offset);

}  // namespace md3
