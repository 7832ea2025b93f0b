#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "md3/format/image.h"
#include "md3/format/model.h"

// A compiled map. The records lie in memory as they do in the file.
namespace md3 {

/// A run of records in another list.
struct BspRange {
    std::uint32_t first = 0, count = 0;

    template <typename T>
    [[nodiscard]] std::span<const T> in(const std::vector<T>& list) const {
        return count == 0 ? std::span<const T>() : std::span(list).subspan(first, count);
    }
};

struct BspMaterial {
    Name name;
    std::uint32_t surface_flags = 0, contents = 0;
};

struct BspPlane {
    vec3 normal{0};
    float distance = 0;
};

struct BspNode {
    std::uint32_t plane = 0;
    std::array<std::int32_t, 2> children{};  ///< In front and behind. A negative child c is the leaf -1 - c.
    glm::ivec3 minimum{0}, maximum{0};
};

struct BspLeaf {
    std::int32_t cluster = 0;  ///< It is negative inside a wall.
    std::int32_t area = 0;
    glm::ivec3 minimum{0}, maximum{0};
    BspRange surfaces, brushes;  ///< In `leaf_surfaces` and `leaf_brushes`.
};

/// The world, or a part of it that an entity owns.
struct BspModel {
    Bounds bounds;
    BspRange surfaces, brushes;
};

struct BspBrush {
    BspRange sides;  ///< The first six face -x, +x, -y, +y, -z and +z.
    std::uint32_t material = 0;
};

struct BspSide {
    std::uint32_t plane = 0, material = 0;
};

struct BspVertex {
    vec3 position{0};
    vec2 st{0}, lightmap_st{0};
    vec3 normal{0};
    Pixel colour{};
};

struct BspFog {
    Name material;
    std::uint32_t brush = 0;
    std::int32_t visible_side = -1;
};

struct BspSurface {
    enum class Kind : std::int32_t { planar = 1, patch, soup, flare };
    std::uint32_t material = 0;
    std::int32_t fog = -1;
    Kind kind = Kind::planar;
    BspRange vertices, indices;
    std::int32_t lightmap = -1;
    std::array<std::int32_t, 13> for_the_compiler{};
    vec3 normal{0};
    std::uint32_t patch_width = 0, patch_height = 0;
};

inline constexpr int lightmap_side = 128;
using Rgb = std::array<std::uint8_t, 3>;
using BspLightmap = std::array<Rgb, std::size_t{lightmap_side} * lightmap_side>;

struct BspGridPoint {
    Rgb ambient{}, directed{};
    std::uint16_t direction = 0;  ///< Packed as an MD3's normal is.
};

struct Entity {
    std::map<std::string, std::string, std::less<>> values;  ///< The keys are in lower case.

    /// It is empty for a key that is missing.
    [[nodiscard]] std::string_view text(std::string_view key) const;
    [[nodiscard]] float number(std::string_view key, float otherwise = 0) const;
    [[nodiscard]] vec3 vector(std::string_view key, const vec3& otherwise = vec3(0)) const;
    /// Whether that bit of its `spawnflags` is set.
    [[nodiscard]] bool has_flag(unsigned flag) const;
};

struct Bsp {
    std::vector<Entity> entities;  ///< The first is the world's.
    std::vector<BspMaterial> materials;
    std::vector<BspPlane> planes;
    std::vector<BspNode> nodes;
    std::vector<BspLeaf> leaves;
    std::vector<std::uint32_t> leaf_surfaces, leaf_brushes;
    std::vector<BspModel> models;  ///< The first is the world.
    std::vector<BspBrush> brushes;
    std::vector<BspSide> sides;
    std::vector<BspVertex> vertices;
    std::vector<std::uint32_t> indices;  ///< Clockwise triangles, counted from a surface's first vertex.
    std::vector<BspFog> fogs;
    std::vector<BspSurface> surfaces;
    std::vector<BspLightmap> lightmaps;
    std::vector<BspGridPoint> light_grid;
    /// For each cluster, a row with a bit for each cluster that it may see. Without rows, everything is seen.
    std::vector<std::uint8_t> visibility;
    std::uint32_t visibility_row_bytes = 0;
};

/// In what it returns, every index is in range, every position is finite, and the nodes form a tree. An Error names the
/// place of the fault.
Bsp read_bsp(std::string_view bytes);
Bytes write_bsp(const Bsp& bsp);

/// The model that an entity's "*N" names, or null.
const BspModel* inline_model(const Bsp& bsp, const Entity& entity);

}  // namespace md3
