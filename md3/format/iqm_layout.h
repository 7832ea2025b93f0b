#pragma once

#include <cstddef>
#include "md3/mesh/skeleton.h"

// The records of an IQM file. Offsets count from the file's start.
namespace md3::iqm {

inline constexpr std::array<char, 16> magic{"INTERQUAKEMODEL"};
inline constexpr std::int32_t version = 2;

struct Table {
    std::int32_t count = 0, at = 0;
};

struct Header {
    std::array<char, 16> magic = iqm::magic;
    std::int32_t version = iqm::version;
    std::uint32_t size = 0, flags = 0;
    Table text, meshes;
    std::int32_t arrays = 0, vertices = 0, arrays_at = 0;
    Table triangles;
    std::int32_t adjacency_at = 0;
    Table joints, poses, animations;
    std::int32_t frames = 0, channels = 0, frames_at = 0, bounds_at = 0;
    Table comment, extensions;
};

struct MeshRecord {
    std::uint32_t name = 0, material = 0;
    std::uint32_t first_vertex = 0, vertices = 0, first_triangle = 0, triangles = 0;
};

enum class ArrayType : std::uint32_t { position, uv, normal, tangent, joints, weights, colour };
enum class Number : std::uint32_t {
    byte,
    unsigned_byte,
    short_int,
    unsigned_short,
    whole,
    unsigned_whole,
    half,
    real,
    double_real
};

struct Array {
    ArrayType type = ArrayType::position;
    std::uint32_t flags = 0;
    Number number = Number::real;
    std::int32_t components = 0, at = 0;
};

/// Translation, rotation as x, y, z and w, and scale.
using Channels = std::array<float, 10>;

struct Joint {
    std::uint32_t name = 0;
    std::int32_t parent = -1;
    Channels pose{};
};

struct Pose {
    std::int32_t parent = -1;
    std::uint32_t mask = 0;  ///< The channels that have a value in each frame.
    Channels bases{}, steps{};
};

inline constexpr std::uint32_t looping_flag = 1;

struct Animation {
    std::uint32_t name = 0, first = 0, count = 0;
    float fps = 0;
    std::uint32_t flags = 0;
};

struct Box {
    Bounds bounds;
    float level_radius = 0, radius = 0;
};

static_assert(sizeof(Header) == 124 && sizeof(Array) == 20 && sizeof(Joint) == 48 && sizeof(Pose) == 88 &&
              sizeof(Box) == 32);

/// md3lab reads no more. Frames in which nothing moves take no room in a file.
inline constexpr std::size_t most_frames = 250000;

}  // namespace md3::iqm
