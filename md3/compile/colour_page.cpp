#include "md3/compile/colour_page.h"

#include <bit>
#include <glm/gtc/color_space.hpp>
#include <map>
#include "md3/compile/surface_colour.h"
#include "md3/core/error.h"
#include "md3/import/tidying.h"

namespace md3 {
namespace {

struct PageGrid {
    int across = 1;
    int cell = 4;

    [[nodiscard]] glm::ivec2 corner_of(int index) const { return glm::ivec2(index % across, index / across) * cell; }
    /// Only a cell's middle half is used, so that its neighbours do not bleed in.
    [[nodiscard]] vec2 uv(int index, const vec2& within) const {
        const auto side = static_cast<float>(cell);
        return (vec2(corner_of(index)) + side / 4 + 0.5F + within * (side / 2 - 1)) /
               (side * static_cast<float>(across));
    }
};

PageGrid grid_for(std::size_t cells) {
    constexpr int usual_side = 256;
    constexpr std::size_t most = 512 * 512;
    if (cells > most)
        fail("it has {} triangles of different colours, and the limit for one page is {}. Give it a triangle budget",
             cells, most);
    const auto across = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(std::sqrt(cells)))));
    return {across, std::clamp(usual_side / across, 4, 64)};
}

Pixel colour_of(const ColouredMesh& coloured, std::uint32_t vertex) {
    return pixel_of(coloured.colour * (coloured.mesh->colours.empty() ? vec4(1) : coloured.mesh->colours[vertex]));
}

/// Returns a point from 0 to 1 for each vertex, from its UVs or else from a flat projection. That spreads the mesh over
/// a cell of one colour, so that whatever a skinner paints there shows on the mesh.
std::vector<vec2> spread_of(const Mesh& mesh) {
    const bool has_own = std::ranges::any_of(mesh.uvs, [&](const vec2& point) { return point != mesh.uvs[0]; });
    std::vector<vec2> points;
    Bounds bounds;
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        const vec3& place = mesh.positions[i];
        bounds.add(
            vec3(points.emplace_back(has_own ? mesh.uvs[i] : vec2(place.x + place.z / 2, -place.y - place.z / 2)), 0));
    }
    for (vec2& point : points)
        point = glm::clamp((point - vec2(bounds.minimum)) / glm::max(vec2(bounds.size()), 1e-20F), 0.0F, 1.0F);
    return points;
}

void lay_on_page(const ColouredMesh& coloured, const PageGrid& grid, const std::map<Pixel, int>& cells) {
    Mesh& mesh = *coloured.mesh;
    const std::vector<vec2> spread = spread_of(mesh);
    std::map<std::pair<std::uint32_t, int>, std::uint32_t> numbers;
    std::vector<std::uint32_t> kept;
    std::vector<vec2> uvs;
    for (Triangle& triangle : mesh.triangles) {
        const int cell = cells.at(colour_of(coloured, triangle[0]));
        for (std::uint32_t& corner : triangle) {
            const auto [entry, is_new] = numbers.try_emplace({corner, cell}, kept.size());
            if (is_new) {
                kept.push_back(corner);
                uvs.push_back(grid.uv(cell, spread[corner]));
            }
            corner = entry->second;
        }
    }
    mesh.colours.clear();
    keep_vertices(mesh, kept);
    mesh.uvs = std::move(uvs);
}

}  // namespace

Image make_colour_page(std::span<const ColouredMesh> meshes) {
    std::map<Pixel, int> cells;
    for (const ColouredMesh& coloured : meshes) {
        for (const Triangle& triangle : coloured.mesh->triangles)
            cells.try_emplace(colour_of(coloured, triangle[0]), cells.size());
    }
    const PageGrid grid = grid_for(cells.size());
    Image page = blank_image(grid.across * grid.cell, grid.across * grid.cell, {128, 128, 128, 255});
    for (const auto& [colour, index] : cells) {
        const glm::ivec2 corner = grid.corner_of(index);
        for (int y = 0; y < grid.cell; ++y) std::fill_n(&page.at(corner.x, corner.y + y), grid.cell, colour);
    }
    for (const ColouredMesh& coloured : meshes) lay_on_page(coloured, grid, cells);
    return page;
}

}  // namespace md3
