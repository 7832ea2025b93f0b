#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace md3::motion {

/// How a key is approached.
enum class Ease : std::uint8_t { smooth, steady, falling, braking };
inline constexpr std::array<std::string_view, 4> ease_names{"smooth", "steady", "falling", "braking"};

/// How much of the way is done after that share of the time.
constexpr float eased(Ease ease, float t) {
    switch (ease) {
    case Ease::smooth: return t * t * (3 - 2 * t);
    case Ease::falling: return t * (0.3F + 0.7F * t);
    case Ease::braking: return t * (2 - t);
    case Ease::steady: break;
    }
    return t;
}

}  // namespace md3::motion
