#include "md3/rigging/bound_surface.h"

#include <limits>

#include "md3/core/disjoint_sets.h"

namespace md3 {

void give_to_joint(JointShares& shares, std::size_t joint, float part) {
    for (float& share : shares.all) share *= 1 - part;
    shares.all[joint] += part;
}

BoundSurface surface_of(std::span<const Mesh> meshes) {
    BoundSurface surface;
    for (const Mesh& mesh : meshes) {
        const auto first = static_cast<std::uint32_t>(surface.points.size());
        surface.points.insert(surface.points.end(), mesh.positions.begin(), mesh.positions.end());
        for (const auto& [a, b, c] : mesh.triangles) surface.triangles.push_back({first + a, first + b, first + c});
    }
    surface.areas.resize(surface.points.size());
    for (const Triangle& triangle : surface.triangles) {
        const float area = glm::length(area_normal(surface.points, triangle));
        for (const std::uint32_t corner : triangle) surface.areas[corner] += area;
    }
    surface.pieces = pieces_below(surface, std::numeric_limits<float>::max());
    return surface;
}

std::vector<std::size_t> pieces_below(const BoundSurface& surface, float z) {
    DisjointSets sets(surface.points.size());
    const auto join = [&](std::size_t a, std::size_t b) {
        if (surface.points[a].z < z && surface.points[b].z < z) sets.join(a, b);
    };
    for (std::size_t point = 0; const std::uint32_t first : first_of_equal_positions(surface.points))
        join(point++, first);
    for (const Triangle& triangle : surface.triangles) {
        for (std::size_t i = 0; i < triangle.size(); ++i) join(triangle[i], triangle[(i + 1) % triangle.size()]);
    }
    std::vector<std::size_t> pieces(surface.points.size());
    for (std::size_t point = 0; point < pieces.size(); ++point) pieces[point] = sets.find(point);
    return pieces;
}

}  // namespace md3
