#pragma once

#include "md3/player/figure.h"

// The bytes that models take of the game's memory, under ioquake3's opengl2 renderer, which takes the most. By default
// the game has 128 MiB for the map and all models, and the match ends when those run out. Images are not counted, since
// the graphics card holds them.
namespace md3 {

/// What one vertex and one triangle of a model take.
constexpr std::size_t vertex_bytes(std::size_t frames) {
    return 8 + 28 * frames;
}
inline constexpr std::size_t triangle_bytes = 12;

/// What one MD3 with these surfaces takes. Their own frames are not looked at.
std::size_t memory_cost(std::span<const Surface> surfaces, std::size_t frames, std::size_t tags);

/// What the legs, the torso and the head take, with all their detail levels.
std::size_t memory_cost(const Figure& figure);

/// The middle of OpenArena's own players is a little under this, and it is what an import aims for.
inline constexpr float usual_player_mebibytes = 12;

inline float mebibytes_of(std::size_t bytes) {
    return static_cast<float>(bytes) / limit::mebibyte;
}

}  // namespace md3
