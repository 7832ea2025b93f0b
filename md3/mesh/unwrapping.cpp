#include "md3/mesh/unwrapping.h"

#include <algorithm>
#include <deque>
#include <map>
#include <numbers>
#include <numeric>
#include <utility>

#include "md3/core/error.h"
#include "md3/mesh/page_packing.h"

namespace md3 {
namespace {

using FlatTriangle = std::array<vec2, 3>;

/// Connected triangles that all face one way, and so can be projected on a plane.
struct Chart {
    std::vector<std::uint32_t> triangles;
    std::vector<FlatTriangle> corners;
    vec3 across{0}, down{0};  ///< The axes of that plane.
    float area = 0;
};

/// Whether the middle of `a` lies within `b`.
bool has_middle_in(const FlatTriangle& a, const FlatTriangle& b) {
    const vec2 middle = (a[0] + a[1] + a[2]) / 3.0F;
    return signed_area(b[0], b[1], middle) > 0 && signed_area(b[1], b[2], middle) > 0 &&
           signed_area(b[2], b[0], middle) > 0;
}

class ChartGrower {
public:
    ChartGrower(const Mesh& mesh, const Pose& pose, float least_area)
        : mesh_(mesh),
          least_area_(least_area),
          shape_(shape_mesh(mesh, pose, mat4(1))),
          places_(first_of_equal_positions(mesh.positions)),
          smooth_normals_(places_.size(), vec3(0)),
          owners_(mesh.triangles.size()) {
        for (vec3& position : shape_.positions)
            position = is_finite(position) ? glm::clamp(position, -1e9F, 1e9F) : vec3(0);
        for (std::uint32_t i = 0; i < mesh.triangles.size(); ++i) {
            const Triangle& triangle = mesh.triangles[i];
            normals_.push_back(area_normal(shape_.positions, triangle));
            for (std::size_t k = 0; k < 3; ++k) {
                edges_.try_emplace({places_[triangle[k]], places_[triangle[(k + 1) % 3]]}, i);
                smooth_normals_[places_[triangle[k]]] += normals_.back();
            }
        }
    }

    std::vector<Chart> grow() && {
        std::vector<std::uint32_t> seeds(normals_.size());
        std::iota(seeds.begin(), seeds.end(), 0U);
        std::ranges::stable_sort(seeds, std::greater{}, [&](std::uint32_t i) { return glm::length(normals_[i]); });
        for (const std::uint32_t seed : seeds) {
            if (!owners_[seed]) grow_from(seed);
        }
        fold_small_charts();
        std::erase_if(charts_, [](const Chart& chart) { return chart.triangles.empty(); });
        return std::move(charts_);
    }

private:
    [[nodiscard]] FlatTriangle projected(std::uint32_t index, const Chart& chart) const {
        FlatTriangle flat;
        std::ranges::transform(mesh_.triangles[index], flat.begin(), [&](std::uint32_t corner) {
            return vec2(glm::dot(shape_.positions[corner], chart.across),
                        glm::dot(shape_.positions[corner], chart.down));
        });
        return flat;
    }

    void add_to_chart(std::uint32_t index, std::size_t number) {
        Chart& chart = charts_[number];
        owners_[index] = number;
        chart.triangles.push_back(index);
        chart.corners.push_back(projected(index, chart));
        chart.area += glm::length(normals_[index]) / 2;
    }

    /// The seam round a tiny chart costs more vertices than its own texels are worth. So it joins a larger neighbour,
    /// where it may lie folded behind that: the back of a finger or of a strap then shows the colours of its front.
    void fold_small_charts() {
        for (std::size_t number = charts_.size(); number-- > 0;) {
            if (charts_[number].area > least_area_) continue;
            std::map<std::size_t, int> shared_edges;
            for (const std::uint32_t index : charts_[number].triangles) {
                for (const std::uint32_t other : neighbours_of(index)) {
                    const std::size_t owner = owners_[other].value_or(number);
                    if (owner != number && charts_[owner].area >= charts_[number].area) ++shared_edges[owner];
                }
            }
            if (shared_edges.empty()) continue;
            const std::size_t host =
                std::ranges::max_element(shared_edges, {}, [](const auto& entry) { return entry.second; })->first;
            for (const std::uint32_t index : std::exchange(charts_[number], {}).triangles) add_to_chart(index, host);
        }
    }

    [[nodiscard]] std::vector<std::uint32_t> neighbours_of(std::uint32_t index) const {
        const Triangle& triangle = mesh_.triangles[index];
        std::vector<std::uint32_t> found;
        for (std::size_t k = 0; k < 3; ++k) {
            const auto other = edges_.find({places_[triangle[(k + 1) % 3]], places_[triangle[k]]});
            if (other != edges_.end()) found.push_back(other->second);
        }
        return found;
    }

    /// Each vertex on a chart's border is there twice, so a triangle that straightens the border may be steeper.
    [[nodiscard]] bool suits_chart(std::uint32_t index, const vec3& axis) const {
        constexpr float steepest_cosine = 0.15F;
        constexpr float usual_cosine = 0.4F;
        if (glm::dot(unit(normals_[index]), axis) < steepest_cosine) return false;
        vec3 around(0);
        for (const std::uint32_t corner : mesh_.triangles[index]) around += unit(smooth_normals_[places_[corner]]);
        const std::vector<std::uint32_t> neighbours = neighbours_of(index);
        return glm::dot(unit(around), axis) > usual_cosine ||
               std::ranges::count_if(neighbours,
                                     [&](std::uint32_t other) { return owners_[other] == charts_.size() - 1; }) > 1;
    }

    void grow_from(std::uint32_t seed) {
        constexpr std::size_t most_triangles = 1000;  // Each triangle is held against all the others of its chart.
        const vec3 axis = normals_[seed] != vec3(0) ? unit(normals_[seed]) : vec3(0, 0, 1);
        const vec3 across = unit(glm::cross(axis, std::abs(axis.z) < 0.9F ? vec3(0, 0, 1) : vec3(1, 0, 0)));
        const Chart& chart = charts_.emplace_back(Chart{.across = across, .down = glm::cross(axis, across)});
        for (std::deque due{seed}; !due.empty() && chart.triangles.size() < most_triangles; due.pop_front()) {
            const std::uint32_t index = due.front();
            if (owners_[index] || (index != seed && !suits_chart(index, axis))) continue;
            const FlatTriangle flat = projected(index, chart);
            if (std::ranges::any_of(chart.corners, [&](const FlatTriangle& other) {
                    return has_middle_in(flat, other) || has_middle_in(other, flat);
                }))
                continue;
            add_to_chart(index, charts_.size() - 1);
            std::ranges::copy(neighbours_of(index), std::back_inserter(due));
        }
    }

    const Mesh& mesh_;
    float least_area_;
    MeshShape shape_;
    std::vector<std::uint32_t> places_;  ///< For each vertex, the first that lies in the same place.
    std::vector<vec3> smooth_normals_;   ///< By place.
    std::vector<vec3> normals_;          ///< By triangle.
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> edges_;
    std::vector<std::optional<std::size_t>> owners_;  ///< The chart of each triangle.
    std::vector<Chart> charts_;
};

/// Turns the chart so that its box is smallest and lies on its long side, moves it to the origin, and returns its size.
vec2 lay_chart_flat(Chart& chart) {
    constexpr int angles = 24;
    std::optional<std::pair<glm::mat2, Bounds>> best;
    for (int i = 0; i < angles; ++i) {
        const float angle = std::numbers::pi_v<float> * static_cast<float>(i) / angles;
        const glm::mat2 turn(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle));
        Bounds box;
        for (const FlatTriangle& flat : chart.corners) {
            for (const vec2& corner : flat) box.add(vec3(turn * corner, 0));
        }
        const auto rank = [](const vec3& size) { return std::pair(size.x < size.y, size.x * size.y); };
        if (!best || rank(box.size()) < rank(best->second.size())) best = {turn, box};
    }
    for (FlatTriangle& flat : chart.corners) {
        for (vec2& corner : flat) corner = best->first * corner - vec2(best->second.minimum);
    }
    return best->second.size();
}

void take_charts(Mesh& mesh, std::span<const Chart> charts, std::span<const PageCell> cells, float scale, int side) {
    std::vector<std::uint32_t> kept;
    std::vector<vec2> uvs;
    for (std::size_t k = 0; k < charts.size(); ++k) {
        for (std::size_t i = 0; i < 3 * charts[k].triangles.size(); ++i) {
            std::uint32_t& corner = mesh.triangles[charts[k].triangles[i / 3]][i % 3];
            kept.push_back(std::exchange(corner, static_cast<std::uint32_t>(kept.size())));
            uvs.push_back((vec2(cells[k].corner) + charts[k].corners[i / 3][i % 3] * scale) / static_cast<float>(side));
        }
    }
    keep_vertices(mesh, kept);
    mesh.uvs = std::move(uvs);
    weld(mesh);
}

}  // namespace

void unwrap(std::span<Mesh* const> meshes, const Pose& pose, int side) {
    constexpr float least_share_of_area = 0.0012F;
    float area = 0;
    for (const Mesh* mesh : meshes) {
        const MeshShape shape = shape_mesh(*mesh, pose, mat4(1));
        for (const Triangle& triangle : mesh->triangles)
            area += glm::length(area_normal(shape.positions, triangle)) / 2;
    }
    std::vector<std::vector<Chart>> charts;
    std::vector<vec2> sizes;
    float longest = 1e-20F;
    for (const Mesh* mesh : meshes) {
        for (Chart& chart : charts.emplace_back(ChartGrower(*mesh, pose, least_share_of_area * area).grow())) {
            sizes.push_back(lay_chart_flat(chart));
            longest = std::max(longest, sizes.back().x);
        }
    }
    const auto sizes_at = [&](float scale) {
        std::vector<vec2> scaled = sizes;
        for (vec2& size : scaled) size *= scale;
        return scaled;
    };
    const std::optional<PackedPage> page = pack_page(glm::ivec2(side), sizes_at, static_cast<float>(side) / longest);
    if (!page) fail("it is in {} pieces, which are too many for one image. Give it a triangle budget", sizes.size());
    std::span<const PageCell> cells = page->cells;
    for (std::size_t k = 0; k < meshes.size(); ++k) {
        take_charts(*meshes[k], charts[k], cells, page->scale, side);
        cells = cells.subspan(charts[k].size());
    }
}

}  // namespace md3
