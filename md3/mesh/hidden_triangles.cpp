#include "md3/mesh/hidden_triangles.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>

#include "md3/core/parallel.h"
#include "md3/mesh/ray_casting.h"

namespace md3 {
namespace {

/// Returns directions that are spread evenly over the sphere, along a Fibonacci spiral.
std::vector<vec3> spread_directions() {
    constexpr int count = 24;
    std::vector<vec3> directions;
    for (int i = 0; i < count; ++i) {
        const float z = 1 - (2 * static_cast<float>(i) + 1) / count;
        const float angle = 2 * std::numbers::pi_v<float> * std::numbers::phi_v<float> * static_cast<float>(i);
        directions.emplace_back(std::sqrt(1 - z * z) * vec2(std::cos(angle), std::sin(angle)), z);
    }
    return directions;
}

struct Lookout {
    TriangleTree covers;
    float size = 0;
    std::vector<vec3> directions = spread_directions();

    /// A viewer sees the front of a cover, so a ray that goes toward the viewer is stopped by its back.
    [[nodiscard]] bool has_way_out(const vec3& point, const vec3& direction) const {
        constexpr float clearance_share_of_size = 2e-4F;
        return !covers.is_blocked({point + direction * size * clearance_share_of_size, direction}, HitSide::back);
    }

    [[nodiscard]] bool sees(const Mesh& mesh, const Triangle& triangle) const {
        constexpr float sample_spacing_share_of_size = 0.012F;
        constexpr float most_rows = 5;
        const vec3 normal = area_normal(mesh.positions, triangle);
        const float rows =
            std::ceil(std::min(most_rows, std::sqrt(glm::length(normal)) / (size * sample_spacing_share_of_size)));
        const mat3 corners(mesh.positions[triangle[0]], mesh.positions[triangle[1]], mesh.positions[triangle[2]]);
        for (int row = 0; row < static_cast<int>(rows); ++row) {
            for (int column = 0; row + column < static_cast<int>(rows); ++column) {
                const vec2 at = (vec2(row, column) + 1.0F / 3) / rows;
                const vec3 point = corners * vec3(at, 1 - at.x - at.y);
                const auto is_open = [&](const vec3& direction) { return has_way_out(point, direction); };
                if (is_open(unit(normal)) || std::ranges::any_of(directions, is_open)) return true;
            }
        }
        return false;
    }
};

void keep_with_neighbours(Mesh& mesh, std::span<const char> is_seen) {
    const std::vector<std::uint32_t> places = first_of_equal_positions(mesh.positions);
    std::vector<bool> is_near(places.size());
    for (std::size_t i = 0; i < is_seen.size(); ++i) {
        for (const std::uint32_t corner : mesh.triangles[i]) {
            if (is_seen[i] != 0) is_near[places[corner]] = true;
        }
    }
    std::erase_if(mesh.triangles, [&](const Triangle& triangle) {
        return std::ranges::none_of(triangle, [&](std::uint32_t corner) { return is_near[places[corner]]; });
    });
    weld(mesh);
}

}  // namespace

void drop_hidden_triangles(std::span<Mesh> meshes, std::span<const Pose> poses, const std::vector<bool>& is_opaque) {
    assert(is_opaque.size() == meshes.size() && !poses.empty());
    std::vector<std::vector<char>> is_seen;
    for (const Mesh& mesh : meshes) is_seen.emplace_back(mesh.triangles.size());
    for (const Pose& pose : poses) {
        const MeshList posed = meshes_in_pose(meshes, pose);
        MeshList covers;
        for (std::size_t k = 0; k < posed.size(); ++k) {
            if (is_opaque[k]) covers.push_back({.triangles = posed[k].triangles, .positions = posed[k].positions});
        }
        const Lookout lookout{TriangleTree(covers), glm::length(bounds_of(posed).size())};
        for (std::size_t k = 0; k < posed.size(); ++k) {
            in_parallel(is_seen[k].size(), [&](std::size_t i) {
                if (is_seen[k][i] == 0 && lookout.sees(posed[k], posed[k].triangles[i])) is_seen[k][i] = 1;
            });
        }
    }
    for (std::size_t k = 0; k < meshes.size(); ++k) keep_with_neighbours(meshes[k], is_seen[k]);
}

}  // namespace md3
