#include "md3/world/patches.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

namespace md3 {
namespace {

/// A line is a row or a column. Each odd line holds the control points between its two neighbours.
using PatchLine = std::vector<BspVertex>;
using PatchGrid = std::vector<PatchLine>;

PatchGrid columns_of(std::span<const BspVertex> controls, std::size_t width) {
    PatchGrid columns(width);
    for (std::size_t i = 0; i < controls.size(); ++i) columns[i % width].push_back(controls[i]);
    return columns;
}

PatchGrid transposed(const PatchGrid& grid) {
    PatchGrid result(grid[0].size());
    for (const PatchLine& line : grid) {
        for (std::size_t i = 0; i < line.size(); ++i) result[i].push_back(line[i]);
    }
    return result;
}

PatchLine midway(PatchLine line, const PatchLine& other) {
    for (std::size_t i = 0; i < line.size(); ++i) {
        BspVertex& own = line[i];
        own.position = (own.position + other[i].position) / 2.0F;
        own.st = (own.st + other[i].st) / 2.0F;
        own.lightmap_st = (own.lightmap_st + other[i].lightmap_st) / 2.0F;
        for (std::size_t k = 0; k < own.colour.size(); ++k)
            own.colour[k] = static_cast<std::uint8_t>((own.colour[k] + other[i].colour[k]) / 2);
    }
    return line;
}

/// Makes two curves of the one that starts at that line.
void halve_span(PatchGrid& grid, std::size_t start) {
    const PatchLine before = midway(grid[start], grid[start + 1]);
    const PatchLine after = midway(grid[start + 1], grid[start + 2]);
    grid[start + 1] = after;
    grid.insert(grid.begin() + static_cast<std::ptrdiff_t>(start) + 1, {before, midway(before, after)});
}

/// Returns the greatest `measure` of the chord, and of the way from the chord's middle to the curve's.
template <typename Measure>
float greatest_bulge(const PatchGrid& grid, std::size_t start, Measure measure) {
    float greatest = 0;
    for (std::size_t i = 0; i < grid[start].size(); ++i) {
        const vec3& from = grid[start][i].position;
        const vec3& to = grid[start + 2][i].position;
        greatest = std::max(greatest, measure(to - from, (2.0F * grid[start + 1][i].position - from - to) / 4.0F));
    }
    return greatest;
}

/// Returns for each line whether it lies on the straight way between its neighbours.
std::vector<bool> divide_for_drawing(PatchGrid& grid) {
    constexpr std::size_t most_lines = 65;
    constexpr float tolerated = 4;
    std::vector<bool> is_straight(most_lines);
    for (std::size_t start = 0; start + 2 < grid.size();) {
        const float error = greatest_bulge(grid, start, [](const vec3& chord, const vec3& bulge) {
            return glm::length(bulge - unit(chord) * glm::dot(bulge, unit(chord)));
        });
        if (error > tolerated && grid.size() + 2 <= most_lines) {
            halve_span(grid, start);
        } else {
            is_straight[start + 1] = error < 0.1F;
            start += 2;
        }
    }
    return is_straight;
}

void put_on_curve(PatchGrid& grid, const std::vector<bool>& is_dropped) {
    PatchGrid kept;
    for (std::size_t i = 0; i < grid.size(); ++i) {
        if (!is_dropped[i])
            kept.push_back(i % 2 == 0 ? grid[i] : midway(midway(grid[i - 1], grid[i]), midway(grid[i], grid[i + 1])));
    }
    grid = std::move(kept);
}

void divide_for_collision(PatchGrid& grid) {
    constexpr std::size_t most_lines = 129;
    constexpr float tolerated = 16;
    for (std::size_t start = 0; start + 2 < grid.size();) {
        const float error =
            greatest_bulge(grid, start, [](const vec3&, const vec3& bulge) { return glm::length(bulge); });
        if (error >= tolerated && grid.size() + 2 <= most_lines) {
            halve_span(grid, start);
        } else {
            grid.erase(grid.begin() + static_cast<std::ptrdiff_t>(++start));
        }
    }
}

bool is_closed(const PatchGrid& grid) {
    return std::ranges::equal(grid.front(), grid.back(), [](const BspVertex& a, const BspVertex& b) {
        return squared_distance(a.position, b.position) <= 1;
    });
}

/// Returns the direction to the first point along `step` that lies elsewhere, or zero.
vec3 toward_neighbour(const PatchGrid& columns, glm::bvec2 wraps, glm::ivec2 from, glm::ivec2 step) {
    const glm::ivec2 size(columns.size(), columns[0].size());
    const auto position = [&](glm::ivec2 at) {
        return columns[static_cast<std::size_t>(at.x)][static_cast<std::size_t>(at.y)].position;
    };
    for (int steps = 1; steps <= 3; ++steps) {
        glm::ivec2 at = from + steps * step;
        for (int axis = 0; axis < 2; ++axis) {
            if (wraps[axis]) at[axis] += at[axis] < 0 ? size[axis] - 1 : at[axis] >= size[axis] ? 1 - size[axis] : 0;
            if (at[axis] < 0 || at[axis] >= size[axis]) return vec3(0);
        }
        if (position(at) != position(from)) return unit(position(at) - position(from));
    }
    return vec3(0);
}

void set_patch_normals(PatchGrid& columns) {
    constexpr std::array<glm::ivec2, 8> around{{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
    const glm::bvec2 wraps(is_closed(columns), is_closed(transposed(columns)));
    for (std::size_t x = 0; x < columns.size(); ++x) {
        for (std::size_t y = 0; y < columns[x].size(); ++y) {
            vec3 sum(0);
            vec3 last = toward_neighbour(columns, wraps, {x, y}, around.back());
            for (const glm::ivec2& step : around) {
                const vec3 next = toward_neighbour(columns, wraps, {x, y}, step);
                sum += unit(glm::cross(next, last));
                last = next;
            }
            columns[x][y].normal = unit(sum);
        }
    }
}

PatchMesh mesh_of_patch(const PatchGrid& columns) {
    PatchMesh mesh;
    const auto width = static_cast<std::uint32_t>(columns.size());
    for (const PatchLine& row : transposed(columns)) mesh.vertices.insert(mesh.vertices.end(), row.begin(), row.end());
    for (std::uint32_t at = 0; at + width < mesh.vertices.size(); ++at) {
        if (at % width == width - 1) continue;
        mesh.triangles.push_back({at, at + 1, at + width});
        mesh.triangles.push_back({at + 1, at + width + 1, at + width});
    }
    return mesh;
}

}  // namespace

PatchMesh patch_to_draw(std::span<const BspVertex> controls, std::size_t width) {
    PatchGrid columns = columns_of(controls, width);
    const std::vector<bool> straight_columns = divide_for_drawing(columns);
    PatchGrid rows = transposed(columns);
    const std::vector<bool> straight_rows = divide_for_drawing(rows);
    put_on_curve(rows, straight_rows);
    columns = transposed(rows);
    put_on_curve(columns, straight_columns);
    // The game turns a tall grid on its side, which changes the diagonals of its cells.
    if (columns[0].size() > columns.size()) {
        columns = transposed(columns);
        std::ranges::reverse(columns);
    }
    set_patch_normals(columns);
    return mesh_of_patch(columns);
}

PatchMesh patch_to_collide_with(std::span<const BspVertex> controls, std::size_t width) {
    PatchGrid columns = columns_of(controls, width);
    divide_for_collision(columns);
    PatchGrid rows = transposed(columns);
    divide_for_collision(rows);
    return mesh_of_patch(transposed(rows));
}

}  // namespace md3
