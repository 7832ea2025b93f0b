#include "md3/rigging/voxel_body.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <queue>

namespace md3 {
namespace {

/// Half the width, in voxels, of the widest gap that a way can cross.
constexpr int widest_gap = 2;

/// The way to one of a voxel's 26 neighbours. An offset that goes back wraps round, as unsigned numbers do.
struct NeighbourStep {
    std::size_t offset = 0;
    float length = 0;
};

std::vector<NeighbourStep> neighbour_steps(const VoxelBody& body) {
    std::vector<NeighbourStep> steps;
    for (int i = 0; i < 27; ++i) {
        const Voxel step(i % 3, i / 3 % 3, i / 9);
        if (step != Voxel(1))
            steps.push_back({body.index_of(step) - body.index_of(Voxel(1)), glm::length(vec3(step - 1))});
    }
    return steps;
}

void mark_triangle(VoxelBody& body, const vec3& a, const vec3& b, const vec3& c) {
    const float longest = std::max({glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)});
    const int steps = static_cast<int>(2 * longest / body.step) + 1;
    for (int i = 0; i <= steps; ++i) {
        for (int j = 0; i + j <= steps; ++j)
            body.depths[body.index_of(body.voxel_at(
                a + ((b - a) * static_cast<float>(i) + (c - a) * static_cast<float>(j)) / static_cast<float>(steps)))] =
                1;
    }
}

/// Calls `visit` with the indices of each row of voxels along each axis, once in each direction.
template <typename Visit>
void for_each_row(const VoxelBody& body, const Visit& visit) {
    std::vector<std::size_t> row;
    for (int axis = 0; axis < 3; ++axis) {
        const int second = axis == 0 ? 1 : 0;
        const int third = axis == 2 ? 1 : 2;
        for (int i = 0; i < body.size[second] * body.size[third]; ++i) {
            Voxel voxel(0);
            voxel[second] = i % body.size[second];
            voxel[third] = i / body.size[second];
            row.clear();
            for (; voxel[axis] < body.size[axis]; ++voxel[axis]) row.push_back(body.index_of(voxel));
            visit(row);
            std::ranges::reverse(row);
            visit(row);
        }
    }
}

/// A voxel is inside if the surface hides it in five of the six directions, which forgives a hole.
void fill_inside(VoxelBody& body) {
    constexpr int enough_sides = 5;
    std::vector<std::uint8_t> hidden_sides(body.depths.size());
    for_each_row(body, [&](std::span<const std::size_t> row) {
        for (auto at = std::ranges::find_if(row, [&](std::size_t index) { return body.depths[index] > 0; });
             at != row.end(); ++at)
            ++hidden_sides[*at];
    });
    for (std::size_t i = 0; i < hidden_sides.size(); ++i) body.depths[i] = hidden_sides[i] >= enough_sides ? 1 : 0;
}

/// Returns for each voxel the number of steps along the axes to the nearest that is inside, or else outside.
std::vector<std::uint8_t> steps_to(const VoxelBody& body, bool inside) {
    constexpr std::uint8_t far_away = 254;
    std::vector<std::uint8_t> steps(body.depths.size());
    for (std::size_t i = 0; i < steps.size(); ++i) steps[i] = (body.depths[i] > 0) == inside ? 0 : far_away;
    for_each_row(body, [&](std::span<const std::size_t> row) {
        for (std::size_t i = 1; i < row.size(); ++i)
            steps[row[i]] = std::min(steps[row[i]], static_cast<std::uint8_t>(steps[row[i - 1]] + 1));
    });
    return steps;
}

}  // namespace

VoxelBody voxel_body_of(std::span<const Mesh> meshes, int resolution) {
    const Bounds box = bounds_of(meshes);
    VoxelBody body{.step = std::max({box.size().x, box.size().y, box.size().z}) / static_cast<float>(resolution)};
    // The margin lets every passable voxel have all its neighbours.
    body.corner = box.minimum - body.step * (widest_gap + 1.5F);
    body.size = Voxel(box.size() / body.step) + 2 * (widest_gap + 2);
    body.depths.resize(body.index_of(body.size - 1) + 1);
    for (const Mesh& mesh : meshes) {
        for (const auto& [a, b, c] : mesh.triangles)
            mark_triangle(body, mesh.positions[a], mesh.positions[b], mesh.positions[c]);
    }
    fill_inside(body);
    const std::vector<std::uint8_t> gaps = steps_to(body, true);
    body.is_passable.resize(gaps.size());
    for (std::size_t i = 0; i < gaps.size(); ++i) body.is_passable[i] = gaps[i] <= widest_gap;
    body.depths = steps_to(body, false);
    return body;
}

std::vector<float> way_lengths(const VoxelBody& body, std::span<const WayStart> starts, float longest,
                               bool keeps_inside) {
    constexpr std::array cost_by_depth{12.0F, 4.0F, 2.0F, 1.4F, 1.15F, 1.0F};
    constexpr float cost_of_gap = 5;
    std::vector<float> lengths(body.depths.size(), std::numeric_limits<float>::infinity());
    using Entry = std::pair<float, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto reach = [&](std::size_t index, float length) {
        if (length < lengths[index] && length <= longest) open.emplace(lengths[index] = length, index);
    };
    for (const auto& [voxel, length] : starts) {
        if (body.holds(voxel) && body.is_passable[body.index_of(voxel)]) reach(body.index_of(voxel), length);
    }
    const std::vector<NeighbourStep> steps = neighbour_steps(body);
    while (!open.empty()) {
        const auto [length, index] = open.top();
        open.pop();
        if (length > lengths[index]) continue;
        const std::size_t depth = std::min<std::size_t>(body.depths[index], cost_by_depth.size() - 1);
        const float cost = keeps_inside ? cost_by_depth[depth] : depth == 0 ? cost_of_gap : 1;
        for (const NeighbourStep& step : steps) {
            if (body.is_passable[index + step.offset]) reach(index + step.offset, length + cost * step.length);
        }
    }
    return lengths;
}

std::vector<vec3> way_back(const VoxelBody& body, std::span<const float> lengths, Voxel from) {
    const std::vector<NeighbourStep> steps = neighbour_steps(body);
    std::vector<vec3> way;
    for (std::size_t index = body.index_of(from); std::isfinite(lengths[index]);) {
        way.push_back(body.middle_of(body.voxel_of(index)));
        const std::size_t next = index + std::ranges::min(steps, {}, [&](const NeighbourStep& step) {
                                             return (lengths[index + step.offset] - lengths[index]) / step.length;
                                         }).offset;
        if (lengths[next] >= lengths[index]) break;
        index = next;
    }
    return way;
}

}  // namespace md3
