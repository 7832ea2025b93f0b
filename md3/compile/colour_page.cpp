#include "md3/compile/colour_page.h"

#include <bit>
#include <glm/gtc/color_space.hpp>
#include <map>
#include <memory_resource>
#include "md3/core/error.h"
#include "md3/import/tidying.h"

namespace md3 {
namespace {

using CornerColours = std::array<Pixel, 3>;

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

CornerColours colours_of(const ColouredMesh& coloured, const Triangle& triangle) {
    CornerColours colours;
    for (std::size_t i = 0; i < 3; ++i)
        colours[i] = i > 0 && coloured.mesh->colours.empty()
                         ? colours[0]
                         : pixel_of(coloured.colour *
                                    (coloured.mesh->colours.empty() ? vec4(1) : coloured.mesh->colours[triangle[i]]));
    return colours;
}

void paint_cell(Image& page, const PageGrid& grid, int index, const CornerColours& colours) {
    const auto side = static_cast<float>(grid.cell);
    for (int y = 0; y < grid.cell; ++y) {
        for (int x = 0; x < grid.cell; ++x) {
            const vec2 at = glm::clamp((vec2(x, y) - side / 4) / (side / 2 - 1), 0.0F, 1.0F);
            Pixel& pixel = page.at(grid.corner_of(index).x + x, grid.corner_of(index).y + y);
            for (std::size_t k = 0; k < 4; ++k) {
                const float value =
                    glm::dot(vec3(1 - at.x - at.y, at), vec3(colours[0][k], colours[1][k], colours[2][k]));
                pixel[k] = static_cast<std::uint8_t>(std::clamp(value + 0.5F, 0.0F, 255.0F));
            }
        }
    }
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

void lay_on_page(const ColouredMesh& coloured, const PageGrid& grid, const std::map<CornerColours, int>& cells) {
    constexpr std::array<vec2, 3> own_corners{{{0, 0}, {1, 0}, {0, 1}}};
    Mesh& mesh = *coloured.mesh;
    const std::vector<vec2> spread = spread_of(mesh);
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::map<std::array<std::size_t, 3>, std::uint32_t> numbers(&memory);
    std::vector<std::uint32_t> kept;
    std::vector<vec2> uvs;
    for (Triangle& triangle : mesh.triangles) {
        const CornerColours colours = colours_of(coloured, triangle);
        const bool is_plain = colours[0] == colours[1] && colours[1] == colours[2];
        const int cell = cells.at(colours);
        for (std::size_t i = 0; i < 3; ++i) {
            const std::uint32_t old = triangle[i];
            const auto [entry, is_new] =
                numbers.try_emplace({old, static_cast<std::size_t>(cell), is_plain ? 0 : i}, kept.size());
            triangle[i] = entry->second;
            if (!is_new) continue;
            kept.push_back(old);
            uvs.push_back(grid.uv(cell, is_plain ? spread[old] : own_corners[i]));
        }
    }
    mesh.colours.clear();
    keep_vertices(mesh, kept);
    mesh.uvs = std::move(uvs);
}

}  // namespace

Pixel pixel_of(const vec4& colour) {
    const vec4 within = glm::clamp(colour, 0.0F, 1.0F);
    const glm::vec<4, std::uint8_t> levels = vec4(glm::convertLinearToSRGB(vec3(within)), within.a) * 255.0F + 0.5F;
    return {levels.r, levels.g, levels.b, levels.a};
}

Image make_colour_page(std::span<const ColouredMesh> meshes) {
    std::map<CornerColours, int> cells;
    for (const ColouredMesh& coloured : meshes) {
        for (const Triangle& triangle : coloured.mesh->triangles)
            cells.try_emplace(colours_of(coloured, triangle), cells.size());
    }
    const PageGrid grid = grid_for(cells.size());
    Image page = blank_image(grid.across * grid.cell, grid.across * grid.cell, {128, 128, 128, 255});
    for (const auto& [colours, index] : cells) paint_cell(page, grid, index, colours);
    for (const ColouredMesh& coloured : meshes) lay_on_page(coloured, grid, cells);
    return page;
}

}  // namespace md3
