#include "md3/mesh/packed_frames.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace md3 {
namespace {

constexpr float radians_per_step = 2 * std::numbers::pi_v<float> / 256;

}  // namespace

PackedVertex pack_vertex(const vec3& position, const vec3& normal) {
    const vec3 steps = glm::clamp(glm::round(position * steps_per_unit), -32768.0F, 32767.0F);
    const auto byte = [](float angle) { return static_cast<unsigned>(std::lround(angle / radians_per_step)) & 255U; };
    const unsigned azimuth = byte(std::atan2(normal.y, normal.x));
    const unsigned polar = byte(std::atan2(std::hypot(normal.x, normal.y), normal.z));
    return {
        {static_cast<std::int16_t>(steps.x), static_cast<std::int16_t>(steps.y), static_cast<std::int16_t>(steps.z)},
        static_cast<std::uint16_t>(azimuth << 8U | polar)};
}

vec3 normal_of(const PackedVertex& vertex) {
    const float azimuth = static_cast<float>(vertex.normal >> 8U) * radians_per_step;
    const float polar = static_cast<float>(vertex.normal & 255U) * radians_per_step;
    return {std::cos(azimuth) * std::sin(polar), std::sin(azimuth) * std::sin(polar), std::cos(polar)};
}

int PackedFrames::count() const {
    return vertex_count == 0 ? 0 : static_cast<int>(vertices->size() / vertex_count);
}

std::span<const PackedVertex> PackedFrames::at(int frame) const {
    if (count() == 0) return {};
    const auto shown = static_cast<std::size_t>(std::clamp(frame, 0, count() - 1));
    return std::span(*vertices).subspan(shown * vertex_count, vertex_count);
}

}  // namespace md3
