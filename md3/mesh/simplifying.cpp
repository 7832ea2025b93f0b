#include "md3/mesh/simplifying.h"

#include <meshoptimizer.h>
#include <algorithm>
#include <cassert>
#include <map>
#include <numeric>
#include <utility>
#include "md3/core/disjoint_sets.h"

namespace md3 {
namespace {

/// All meshes as one at rest, so that the budget goes where it is needed, and no crack opens between them.
struct JoinedMeshes {
    struct Vertex {
        std::size_t mesh;
        std::uint32_t index;
        vec3 normal;
        vec2 uv;
        vec4 colour;
    };
    std::vector<vec3> positions;
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
};

JoinedMeshes joined(std::span<const Mesh> meshes, const Pose& rest) {
    JoinedMeshes all;
    for (std::size_t k = 0; k < meshes.size(); ++k) {
        const Mesh& mesh = meshes[k];
        const MeshShape shape = shape_mesh(mesh, rest, mat4(1));
        const float side = is_mirrored(mesh, rest, mat4(1)) ? -1 : 1;
        const auto first = static_cast<std::uint32_t>(all.positions.size());
        for (std::uint32_t i = 0; i < shape.positions.size(); ++i) {
            all.positions.push_back(is_finite(shape.positions[i]) ? glm::clamp(shape.positions[i], -1e15F, 1e15F) + 0.0F
                                                                  : vec3(0));
            all.vertices.push_back({k, i, side * unit(shape.normals[i]), mesh.uvs.empty() ? vec2(0) : mesh.uvs[i],
                                    mesh.colours.empty() ? vec4(1) : mesh.colours[i]});
        }
        for (const auto& [a, b, c] : mesh.triangles) all.triangles.push_back({first + a, first + b, first + c});
    }
    return all;
}

/// The simplifier spares every seam, so hard edges must not count as such; nor, if that is not enough, the image's.
class SeamlessVertices {
public:
    SeamlessVertices(const JoinedMeshes& all, bool keeps_paint_seams) : all_(all) {
        std::map<std::pair<std::size_t, std::array<float, 8>>, std::uint32_t> numbers;
        for (std::uint32_t i = 0; i < all.vertices.size(); ++i) {
            const JoinedMeshes::Vertex& vertex = all.vertices[i];
            const vec3& at = all.positions[i];
            std::array key{at.x,           at.y, at.z, vertex.uv.x, vertex.uv.y, vertex.colour.r, vertex.colour.g,
                           vertex.colour.b};
            if (!keeps_paint_seams) std::fill(key.begin() + 3, key.end(), 0.0F);
            const auto [entry, is_new] = numbers.try_emplace({vertex.mesh, key}, positions_.size());
            if (is_new) {
                positions_.push_back(at);
                members_.emplace_back();
            }
            members_[entry->second].push_back(i);
            numbers_.push_back(entry->second);
        }
    }

    /// `largest_error` is a share of the whole size.
    [[nodiscard]] std::vector<Triangle> simplify(std::size_t most, float largest_error, unsigned options = 0) const {
        std::vector<Triangle> triangles;
        for (const auto& [a, b, c] : all_.triangles) triangles.push_back({numbers_[a], numbers_[b], numbers_[c]});
        triangles.resize(meshopt_simplify(triangles[0].data(), triangles[0].data(), 3 * triangles.size(),
                                          &positions_[0].x, positions_.size(), sizeof(vec3), 3 * most, largest_error, options,
                                          nullptr) /
                         3);
        std::erase_if(triangles, [&](const Triangle& one) {
            return mesh_of(one[0]) != mesh_of(one[1]) || mesh_of(one[0]) != mesh_of(one[2]);
        });
        for (Triangle& triangle : triangles) triangle = with_own_vertices(triangle);
        return triangles;
    }

private:
    [[nodiscard]] std::size_t mesh_of(std::uint32_t number) const { return all_.vertices[members_[number][0]].mesh; }

    /// At each corner, the vertex that faces as the triangle does, and lies near the last corner's on the image.
    [[nodiscard]] Triangle with_own_vertices(Triangle triangle) const {
        const vec3& first = positions_[triangle[0]];
        const vec3 normal = unit(glm::cross(positions_[triangle[1]] - first, positions_[triangle[2]] - first));
        std::rotate(triangle.begin(),
                    std::ranges::min_element(triangle, {}, [&](std::uint32_t one) { return members_[one].size(); }),
                    triangle.end());
        std::optional<vec2> last;
        for (std::uint32_t& corner : triangle) {
            corner = std::ranges::max(members_[corner], {}, [&](std::uint32_t member) {
                const JoinedMeshes::Vertex& vertex = all_.vertices[member];
                return glm::dot(vertex.normal, normal) - (last ? 20 * glm::distance(*last, vertex.uv) : 0);
            });
            last = all_.vertices[corner].uv;
        }
        return triangle;
    }

    const JoinedMeshes& all_;
    std::vector<vec3> positions_;
    std::vector<std::vector<std::uint32_t>> members_;
    std::vector<std::uint32_t> numbers_;
};

std::vector<Triangle> fewer_triangles(const JoinedMeshes& all, std::size_t most, OpenEdges edges) {
    constexpr float unnoticed = 0.02F;
    if (edges == OpenEdges::stay) {
        // A coarser level is seen from farther away, and may stray more.
        const float error = unnoticed * static_cast<float>(all.triangles.size()) / static_cast<float>(most);
        const std::vector<Triangle> fewer = SeamlessVertices(all, true).simplify(most, error, meshopt_SimplifyLockBorder);
        return fewer.empty() ? all.triangles : fewer;
    }
    std::vector<Triangle> triangles = SeamlessVertices(all, true).simplify(most, unnoticed);
    if (triangles.size() > most) triangles = SeamlessVertices(all, false).simplify(most, 1);
    if (triangles.empty()) triangles = all.triangles;
    if (triangles.size() <= most) return triangles;
    // What cannot be merged, such as loose leaves, is thinned out.
    std::ranges::stable_sort(triangles, std::greater{}, [&](const Triangle& one) {
        return glm::length(
            glm::cross(all.positions[one[1]] - all.positions[one[0]], all.positions[one[2]] - all.positions[one[0]]));
    });
    triangles.resize(most);
    return triangles;
}

/// The vertices, grouped by the pieces of the image that they lie on.
DisjointSets islands_of(const Mesh& mesh) {
    DisjointSets islands(mesh.positions.size());
    std::map<std::array<std::uint32_t, 5>, std::size_t> firsts;
    for (std::size_t i = 0; i < mesh.uvs.size(); ++i) {
        const glm::uvec3 place = glm::floatBitsToUint(mesh.positions[i]);
        const glm::uvec2 paint = glm::floatBitsToUint(mesh.uvs[i]);
        islands.join(i, firsts.try_emplace({place.x, place.y, place.z, paint.x, paint.y}, i).first->second);
    }
    for (const auto& [a, b, c] : mesh.triangles) {
        islands.join(a, b);
        islands.join(a, c);
    }
    return islands;
}

/// A triangle that spans two islands would show whatever lies between them, so it takes its paint from one.
void keep_to_islands(Mesh& mesh, DisjointSets& islands) {
    if (mesh.uvs.empty()) return;
    std::vector<std::uint32_t> vertices(mesh.positions.size());
    std::iota(vertices.begin(), vertices.end(), 0U);
    std::vector<vec2> uvs = mesh.uvs;
    for (Triangle& triangle : mesh.triangles) {
        const std::uint32_t leader = triangle[islands.find(triangle[1]) == islands.find(triangle[2]) ? 1 : 0];
        for (std::uint32_t& corner : triangle) {
            if (islands.find(corner) == islands.find(leader)) continue;
            vertices.push_back(std::exchange(corner, static_cast<std::uint32_t>(vertices.size())));
            uvs.push_back(mesh.uvs[leader]);
        }
    }
    keep_vertices(mesh, vertices);
    mesh.uvs = std::move(uvs);
}

/// A vertex that survives from a groove or a rim may face away from the large triangles that now meet at it.
void turn_stray_normals(Mesh& mesh) {
    constexpr float least_cosine = 0.25F;
    std::vector<vec3> of_triangles(mesh.positions.size(), vec3(0));
    for (const auto& [a, b, c] : mesh.triangles) {
        const vec3 normal = glm::cross(mesh.positions[b] - mesh.positions[a], mesh.positions[c] - mesh.positions[a]);
        for (const std::uint32_t corner : {a, b, c}) of_triangles[corner] += normal;
    }
    for (std::size_t i = 0; i < of_triangles.size(); ++i) {
        const vec3 normal = unit(of_triangles[i]);
        if (normal != vec3(0) && glm::dot(normal, unit(mesh.normals[i])) < least_cosine) mesh.normals[i] = normal;
    }
}

}  // namespace


void simplify(std::span<Mesh> meshes, const Pose& pose, std::size_t triangles, OpenEdges edges) {
    if (triangle_count(meshes) <= triangles) return;
    assert(triangles > 0);
    const JoinedMeshes all = joined(meshes, pose);
    std::vector<DisjointSets> islands;
    for (Mesh& mesh : meshes) {
        islands.push_back(islands_of(mesh));
        mesh.triangles.clear();
    }
    for (const auto& [a, b, c] : fewer_triangles(all, triangles, edges))
        meshes[all.vertices[a].mesh].triangles.push_back({all.vertices[a].index, all.vertices[b].index, all.vertices[c].index});
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        keep_to_islands(meshes[i], islands[i]);
        turn_stray_normals(meshes[i]);
        weld(meshes[i]);
    }
}

}  // namespace md3
