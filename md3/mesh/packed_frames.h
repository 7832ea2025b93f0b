#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "md3/core/geometry.h"

namespace md3 {

inline constexpr float steps_per_unit = 64;

/// A vertex of one frame in eight bytes. An MD3 stores it so, and the GPU reads it as it is.
struct PackedVertex {
    std::array<std::int16_t, 3> position{};  ///< In 1/64 units.
    std::uint16_t normal = 0;                ///< Azimuth in the high byte, polar angle in the low one.

    bool operator==(const PackedVertex&) const = default;
};

/// Positions are clamped to ±512, which is all that fits.
PackedVertex pack_vertex(const vec3& position, const vec3& normal);

inline vec3 position_of(const PackedVertex& vertex) {
    return vec3(vertex.position[0], vertex.position[1], vertex.position[2]) / steps_per_unit;
}

vec3 normal_of(const PackedVertex& vertex);

/// The shape of a mesh in each frame of a vertex animation. Copies share the vertices, which can be many megabytes.
struct PackedFrames {
    std::shared_ptr<const std::vector<PackedVertex>> vertices;  ///< All of frame 0, then all of frame 1, and so on.
    std::size_t vertex_count = 0;                               ///< In one frame.

    [[nodiscard]] int count() const;
    /// Past the last frame, it returns the last.
    [[nodiscard]] std::span<const PackedVertex> at(int frame) const;
};

}  // namespace md3
