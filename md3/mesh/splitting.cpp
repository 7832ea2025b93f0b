#include "md3/mesh/splitting.h"

#include <algorithm>
#include <cassert>

namespace md3 {

std::vector<MeshPiece> split_triangles(std::span<const Triangle> triangles, std::size_t vertex_count,
                                       const SurfaceLimits& limits) {
    assert(limits.vertices >= 3 && limits.triangles >= 1);
    struct LastUse {
        std::size_t piece = 0;  ///< Counted from 1, so that 0 is a vertex that no piece has yet.
        std::uint32_t index = 0;
    };
    std::vector<LastUse> uses(vertex_count);
    std::vector<MeshPiece> pieces;
    for (Triangle triangle : triangles) {
        const auto is_new = [&](std::uint32_t corner) { return uses[corner].piece != pieces.size(); };
        const auto added = static_cast<std::size_t>(std::ranges::count_if(triangle, is_new));
        if (pieces.empty() || pieces.back().vertices.size() + added > limits.vertices ||
            pieces.back().triangles.size() == limits.triangles)
            pieces.emplace_back();
        MeshPiece& piece = pieces.back();
        for (std::uint32_t& corner : triangle) {
            if (is_new(corner)) {
                uses[corner] = {pieces.size(), static_cast<std::uint32_t>(piece.vertices.size())};
                piece.vertices.push_back(corner);
            }
            corner = uses[corner].index;
        }
        piece.triangles.push_back(triangle);
    }
    return pieces;
}

}  // namespace md3
