#pragma once

#include <optional>
#include <string>

#include "md3/mesh/packed_frames.h"
#include "md3/mesh/weighted_vertices.h"

namespace md3 {

/// The indices of three vertices.
using Triangle = std::array<std::uint32_t, 3>;

/// A node to which a mesh is skinned.
struct SkinJoint {
    std::size_t node = 0;
    mat4 inverse_bind{1};
};

/// How much one joint moves one vertex.
struct Influence {
    std::uint32_t joint = 0;  ///< An index into the mesh's `joints`.
    float weight = 0;
};

/// Offsets that are added to a mesh's vertices by a weight. Either list may be empty.
struct MorphTarget {
    std::string name;
    std::vector<vec3> positions, normals;
};

/// Triangles of one material. A mesh stands still, or is moved by a skeleton through its node, its joints and its morph
/// targets, or has vertex frames. Each list of attributes is empty, or has one value for each vertex.
struct Mesh {
    std::size_t node = 0;  ///< The node of the skeleton that carries it.
    std::size_t material = 0;
    std::vector<Triangle> triangles;  ///< They are counter-clockwise when seen from the front.
    std::vector<vec3> positions, normals;
    std::vector<vec2> uvs;      ///< Their origin is the image's top left.
    std::vector<vec4> colours;  ///< In linear light, not sRGB.
    std::vector<SkinJoint> joints;
    std::vector<Influence> influences;  ///< Each vertex has equally many, sorted by falling weight.
    std::vector<MorphTarget> targets;
    std::optional<PackedFrames> frames;  ///< A mesh that has these needs no `positions` and `normals` to be drawn.
    /// A mesh that has these is drawn from them, with its instance's bones. Its `frames` are then a close copy.
    std::shared_ptr<const WeightedVertices> weighted;

    [[nodiscard]] std::size_t vertex_count() const { return frames ? frames->vertex_count : positions.size(); }
    [[nodiscard]] std::size_t influences_each() const {
        return positions.empty() ? 0 : influences.size() / positions.size();
    }
};

/// The meshes of one model.
using MeshList = std::vector<Mesh>;

std::size_t triangle_count(std::span<const Mesh> meshes);

/// The box round the meshes' `positions`.
Bounds bounds_of(std::span<const Mesh> meshes);

/// A triangle's normal, with a length of twice its area.
inline vec3 area_normal(std::span<const vec3> positions, const Triangle& triangle) {
    return glm::cross(positions[triangle[1]] - positions[triangle[0]], positions[triangle[2]] - positions[triangle[0]]);
}

/// Twice the area of a triangle in a plane. It is negative if the corners go clockwise.
inline float signed_area(const vec2& a, const vec2& b, const vec2& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Returns for each position the index of the first one that equals it.
std::vector<std::uint32_t> first_of_equal_positions(std::span<const vec3> positions);

/// Turns the triangles' fronts to their backs.
void flip_triangles(std::span<Triangle> triangles);

/// Keeps only these vertices, in this order. The caller must renumber the triangles.
void keep_vertices(Mesh& mesh, std::span<const std::uint32_t> kept);

/// Merges the vertices that are alike in every attribute, and drops those that no triangle uses.
void weld(Mesh& mesh);

}  // namespace md3
