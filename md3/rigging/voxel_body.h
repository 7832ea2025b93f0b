#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "md3/mesh/mesh.h"

namespace md3 {

using Voxel = glm::ivec3;

/// The volume that some meshes fill, on a grid. They need not be closed, and may overlap.
struct VoxelBody {
    vec3 corner{0};
    float step = 1;  ///< The side of a voxel.
    Voxel size{0};
    /// For each voxel, in how many steps the outside is reached. It is 0 outside, and 1 on the surface.
    std::vector<std::uint8_t> depths;
    /// For each voxel, whether it lies inside or just outside. Ways through the body may cross such small gaps.
    std::vector<bool> is_passable;

    [[nodiscard]] bool holds(const Voxel& voxel) const {
        return glm::all(glm::greaterThanEqual(voxel, Voxel(0))) && glm::all(glm::lessThan(voxel, size));
    }
    [[nodiscard]] std::size_t index_of(const Voxel& voxel) const {
        const int index = (voxel.z * size.y + voxel.y) * size.x + voxel.x;
        return static_cast<std::size_t>(index);
    }
    [[nodiscard]] Voxel voxel_of(std::size_t index) const {
        const auto number = static_cast<int>(index);
        return {number % size.x, number / size.x % size.y, number / (size.x * size.y)};
    }
    [[nodiscard]] int depth_at(const Voxel& voxel) const { return holds(voxel) ? depths[index_of(voxel)] : 0; }
    /// The nearest voxel of the grid.
    [[nodiscard]] Voxel voxel_at(const vec3& point) const {
        return glm::clamp(Voxel(glm::floor((point - corner) / step)), Voxel(0), size - 1);
    }
    [[nodiscard]] vec3 middle_of(const Voxel& voxel) const { return corner + (vec3(voxel) + 0.5F) * step; }
};

/// The grid has `resolution` voxels along the longest side of the meshes' box, which must not be a point.
VoxelBody voxel_body_of(std::span<const Mesh> meshes, int resolution);

/// Where a way through the body starts, and how long it counts as there.
struct WayStart {
    Voxel voxel{0};
    float length = 0;
};

/// Returns for each voxel the length of the shortest way to it through the body, in steps. Where that is over
/// `longest`, or there is none, it is infinite. With `keeps_inside`, a way near the surface counts as longer.
std::vector<float> way_lengths(const VoxelBody& body, std::span<const WayStart> starts, float longest,
                               bool keeps_inside = false);

/// Returns the middles of the voxels on the shortest way from that voxel back to the start.
std::vector<vec3> way_back(const VoxelBody& body, std::span<const float> lengths, Voxel from);

}  // namespace md3
