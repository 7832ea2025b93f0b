#pragma once

#include "md3/format/model.h"

// The records of an MDR file. The offsets in a level or a surface count from that record.
namespace md3::mdr {

inline constexpr std::array<char, 4> magic{'R', 'D', 'M', '5'};
inline constexpr std::int32_t version = 2;

struct Header {
    std::array<char, 4> magic = mdr::magic;
    std::int32_t version = mdr::version;
    Name name;
    std::int32_t frames = 0, bones = 0;
    std::int32_t frames_at = 0;  ///< It is negative if the frames are compressed.
    std::int32_t levels = 0, levels_at = 0, tags = 0, tags_at = 0, end_at = 0;
};

/// A frame is an MD3's, or this if it is compressed. Its bones follow it.
struct CompressedFrame {
    Bounds bounds;
    vec3 origin{0};
    float radius = 0;
};

using BoneRows = glm::mat3x4;
using CompressedBone = std::array<std::uint16_t, 12>;

struct Level {
    std::int32_t surfaces = 0, surfaces_at = 0, next_at = 0;
};

struct SurfaceHeader {
    std::int32_t identifier = 0;
    Name name, material;
    std::int32_t material_index = 0, header_at = 0;
    std::int32_t vertices = 0, vertices_at = 0, triangles = 0, triangles_at = 0, references = 0, references_at = 0,
                 next_at = 0;
};

/// Its weights follow it, each laid out as a `BoneWeight`.
struct Vertex {
    vec3 normal{0};
    vec2 uv{0};
    std::int32_t weights = 0;
};

struct TagRecord {
    std::uint32_t bone = 0;
    StoredName<32> name;
};

static_assert(sizeof(Header) == 104 && sizeof(SurfaceHeader) == 168 && sizeof(Vertex) == 24 &&
              sizeof(BoneWeight) == 20);
static_assert(sizeof(CompressedFrame) == 40 && sizeof(BoneRows) == 48 && sizeof(TagRecord) == 36);

}  // namespace md3::mdr
