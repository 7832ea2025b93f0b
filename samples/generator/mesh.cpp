#include "samples/generator/mesh.h"

#include <algorithm>
#include <map>
#include <utility>

#include "md3/core/error.h"

namespace samples {
namespace {

constexpr float same_point = 1e-3F;

/// Clockwise from outside, and without the empty triangles at poles.
std::vector<md3::Triangle> triangulate(const Shape& shape) {
    vec3 centre(0);
    for (const vec3& point : shape.points) centre += point * ratio(1, shape.points.size());

    std::vector<md3::Triangle> triangles;
    float volume = 0;
    const auto add = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const vec3 area = glm::cross(shape.points[c] - shape.points[a], shape.points[b] - shape.points[a]);
        if (glm::length(area) < same_point) return;
        volume += glm::dot(area, shape.points[a] - centre);
        triangles.push_back({a, b, c});
    };
    const auto columns = static_cast<std::uint32_t>(shape.columns);
    for (std::uint32_t i = 0; i + columns < shape.points.size(); ++i) {
        if (i % columns == columns - 1) continue;
        // The diagonals mirror about the middle, so that a face is as symmetric as its points.
        const bool first_half = i % columns < columns / 2;
        add(i, i + 1, first_half ? i + columns + 1 : i + columns);
        add(first_half ? i : i + 1, i + columns + 1, i + columns);
    }
    if (volume < 0) {
        for (md3::Triangle& triangle : triangles) std::swap(triangle[1], triangle[2]);
    }
    return triangles;
}

/// Points that coincide share a normal, which hides seams and poles.
std::vector<vec3> smooth_normals(const Shape& shape) {
    const std::vector<vec3>& points = shape.points;
    std::vector<vec3> sums(points.size(), vec3(0));
    for (const md3::Triangle& triangle : triangulate(shape)) {
        for (std::size_t k = 0; k < 3; ++k) {
            const vec3 a = unit(points[triangle[(k + 2) % 3]] - points[triangle[k]]);
            const vec3 b = unit(points[triangle[(k + 1) % 3]] - points[triangle[k]]);
            sums[triangle[k]] += unit(glm::cross(a, b)) * std::acos(glm::clamp(glm::dot(a, b), -1.0F, 1.0F));
        }
    }
    std::vector<vec3> normals;
    for (const vec3& point : points) {
        vec3 sum(0);
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (glm::distance(point, points[i]) < same_point) sum += sums[i];
        }
        normals.push_back(unit(sum));
    }
    return normals;
}

Patch unfold(const Piece& piece) {
    const Shape& shape = piece.shape;
    Patch patch{.piece = piece, .normals = smooth_normals(shape), .row_v = {}};
    for (std::size_t row = 0; row < shape.rows(); ++row) {
        float width = 0;
        for (std::size_t i = row * shape.columns; i < (row + 1) * shape.columns; ++i) {
            if (i % shape.columns > 0) width += glm::distance(shape.points[i], shape.points[i - 1]);
            if (row == 0) continue;
            patch.extent.y += glm::distance(shape.points[i], shape.points[i - shape.columns]) * ratio(1, shape.columns);
        }
        patch.extent.x = std::max(patch.extent.x, width);
        patch.row_v.push_back(patch.extent.y);
    }
    for (float& v : patch.row_v) v /= patch.extent.y;
    return patch;
}

/// Drops each patch in turn to the highest free place. Returns whether all fit.
bool pack(std::vector<Patch>& patches, int image_size, float texels_per_unit) {
    std::vector<int> skyline(static_cast<std::size_t>(image_size), 0);
    for (Patch& patch : patches) {
        patch.size = glm::max(glm::ivec2(patch.extent * patch.piece.detail * texels_per_unit), 4);
        patch.size.x = std::min(patch.size.x, image_size - 2 * patch_margin);
        const glm::ivec2 room = patch.size + 2 * patch_margin;
        glm::ivec2 best(0, image_size);
        for (int x = 0; x + room.x <= image_size; ++x) {
            const int y = *std::max_element(skyline.begin() + x, skyline.begin() + x + room.x);
            if (y < best.y) best = {x, y};
        }
        if (best.y + room.y > image_size) return false;
        std::fill_n(skyline.begin() + best.x, room.x, best.y + room.y);
        patch.corner = best + patch_margin;
    }
    return true;
}

void add_patch(Mesh& mesh, const Patch& patch, bool mirrored) {
    const Shape& shape = patch.piece.shape;
    const vec3 side(1, mirrored ? -1 : 1, 1);
    std::map<std::uint32_t, std::uint32_t> added;
    for (md3::Triangle triangle : triangulate(shape)) {
        for (std::uint32_t& index : triangle) {
            const auto [entry, is_new] = added.try_emplace(index, static_cast<std::uint32_t>(mesh.vertices.size()));
            if (is_new) {
                const vec2 uv(ratio(index % shape.columns, shape.columns - 1), patch.row_v[index / shape.columns]);
                const vec2 texel = vec2(patch.corner) + uv * vec2(patch.size);
                Weight weight = patch.piece.binding(shape.points[index]);
                if (mirrored) weight = {twin_of(weight.first), twin_of(weight.second), weight.share};
                mesh.vertices.push_back({shape.points[index] * side, patch.normals[index] * side,
                                         texel * ratio(1, mesh.plan.image_size), weight});
            }
            index = entry->second;
        }
        if (mirrored) std::swap(triangle[1], triangle[2]);
        mesh.triangles.push_back(triangle);
    }
}

Mesh build_mesh(const SurfacePlan& plan) {
    Mesh mesh;
    mesh.plan = plan;
    for (const Piece& piece : plan.pieces) mesh.patches.push_back(unfold(piece));
    std::ranges::stable_sort(mesh.patches, std::greater(),
                             [](const Patch& patch) { return patch.extent.x * patch.piece.detail; });
    float texels_per_unit = 24;
    while (!pack(mesh.patches, plan.image_size, texels_per_unit)) {
        texels_per_unit *= 0.97F;
        if (texels_per_unit < 1) md3::fail("the pieces of {} do not fit its image", plan.name);
    }
    for (const Patch& patch : mesh.patches) {
        add_patch(mesh, patch, false);
        if (patch.piece.copies == Copies::pair) add_patch(mesh, patch, true);
    }
    return mesh;
}

}  // namespace

std::vector<Mesh> build_meshes(const PartPlan& part) {
    std::vector<Mesh> meshes;
    for (const SurfacePlan& plan : part) meshes.push_back(build_mesh(plan));
    return meshes;
}

Vertex vertex_at(const Patch& patch, const vec2& uv) {
    const Shape& shape = patch.piece.shape;
    const float across = uv.x * static_cast<float>(shape.columns - 1);
    const std::size_t column = std::min(static_cast<std::size_t>(across), shape.columns - 2);
    std::size_t row = 0;
    while (row + 2 < shape.rows() && patch.row_v[row + 1] < uv.y) ++row;
    const float s = across - static_cast<float>(column);
    const float t = (uv.y - patch.row_v[row]) / (patch.row_v[row + 1] - patch.row_v[row]);
    const auto between = [&](const std::vector<vec3>& values) {
        const std::size_t i = row * shape.columns + column;
        const std::size_t below = i + shape.columns;
        return glm::mix(glm::mix(values[i], values[i + 1], s), glm::mix(values[below], values[below + 1], s), t);
    };
    return {between(shape.points), unit(between(patch.normals)), uv, {}};
}

}  // namespace samples
