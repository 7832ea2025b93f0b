#include "md3/mesh/simplifying.h"

#include <meshoptimizer.h>
#include <algorithm>
#include <cassert>
#include <map>
#include <memory_resource>

#include "md3/core/parallel.h"
#include "md3/mesh/edge_collapse.h"

namespace md3 {
namespace {

/// The meshes are scaled to this size, which is that of a player, since `collapse_edges` is tuned for it.
constexpr float working_size = 56;

/// Returns how far a step in UV moves the image over the mesh. An image of flat colours has tiny islands, on which no
/// sliding shows, so there is a limit.
float units_per_uv(const Mesh& mesh, std::span<const vec3> positions) {
    constexpr double most = 2 * working_size;
    if (mesh.uvs.empty()) return 0;
    double area = 0;
    double uv_area = 1e-12;
    for (const Triangle& triangle : mesh.triangles) {
        area += glm::length(area_normal(positions, triangle));
        uv_area += std::abs(signed_area(mesh.uvs[triangle[0]], mesh.uvs[triangle[1]], mesh.uvs[triangle[2]]));
    }
    return static_cast<float>(std::min(most, std::sqrt(area / uv_area)));
}

WedgeLook look_of(const Mesh& mesh, const MeshShape& shape, std::size_t vertex, float uv_units) {
    constexpr float normal_weight = 0.8F;
    constexpr float colour_weight = 4;
    constexpr float uv_weight = 0.7F;
    constexpr float farthest_uv = 1e6F;
    WedgeLook look;
    if (is_finite(shape.normals[vertex])) look.normal = normal_weight * unit(shape.normals[vertex]);
    if (!mesh.colours.empty()) look.colour = colour_weight * glm::sqrt(glm::clamp(mesh.colours[vertex], 0.0F, 1.0F));
    if (!mesh.uvs.empty() && is_finite(vec3(mesh.uvs[vertex], 0)))
        look.uv = uv_weight * uv_units * glm::clamp(mesh.uvs[vertex], -farthest_uv, farthest_uv);
    return look;
}

/// Returns each mesh's shape in the pose, at the working size and about the origin.
std::vector<MeshShape> working_shapes(std::span<const Mesh> meshes, const Pose& pose, std::optional<mat4>& to_working) {
    std::vector<MeshShape> shapes;
    Bounds bounds;
    for (const Mesh& mesh : meshes) {
        for (vec3& position : shapes.emplace_back(shape_mesh(mesh, pose, mat4(1))).positions) {
            position = is_finite(position) ? glm::clamp(position, -1e15F, 1e15F) : vec3(0);
            bounds.add(position);
        }
    }
    const float scale = working_size / std::max({bounds.size().x, bounds.size().y, bounds.size().z, 1e-15F});
    if (!to_working) to_working = matrix_of(Transform{-bounds.centre() * scale, mat3(scale)});
    for (MeshShape& shape : shapes) {
        for (vec3& position : shape.positions) position = *to_working * vec4(position, 1);
    }
    return shapes;
}

CollapsibleMesh collapsible(std::span<const Mesh> meshes, const Simplification& goal) {
    constexpr float steps_per_working_unit = 1024;
    std::optional<mat4> to_working;
    const std::vector<MeshShape> shapes = working_shapes(meshes, goal.pose, to_working);
    const std::vector<MeshShape> bent = goal.bent_pose ? working_shapes(meshes, *goal.bent_pose, to_working) : shapes;
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::map<std::array<float, 6>, std::uint32_t> numbers(&memory);
    CollapsibleMesh all;
    for (std::uint32_t k = 0; k < meshes.size(); ++k) {
        const Mesh& mesh = meshes[k];
        const float uv_units = units_per_uv(mesh, shapes[k].positions);
        const auto first = static_cast<std::uint32_t>(all.wedges.size());
        for (std::uint32_t i = 0; i < mesh.positions.size(); ++i) {
            const vec3 a = glm::round(shapes[k].positions[i] * steps_per_working_unit);
            const vec3 b = glm::round(bent[k].positions[i] * steps_per_working_unit);
            const auto [entry, is_new] = numbers.try_emplace({a.x, a.y, a.z, b.x, b.y, b.z}, all.points.size());
            if (is_new) all.points.push_back({shapes[k].positions[i], bent[k].positions[i]});
            all.wedges.push_back({entry->second, k, i, i, mesh.normals[i], look_of(mesh, shapes[k], i, uv_units)});
        }
        for (const auto& [a, b, c] : mesh.triangles) {
            const auto point = [&](std::uint32_t vertex) { return all.wedges[first + vertex].point; };
            if (point(a) != point(b) && point(b) != point(c) && point(c) != point(a))
                all.triangles.push_back({first + a, first + b, first + c});
        }
    }
    return all;
}

/// Thins out what no collapse could remove.
void keep_largest_triangles(CollapsibleMesh& all, std::size_t count) {
    if (all.triangles.size() <= count) return;
    std::ranges::stable_sort(all.triangles, std::greater{}, [&](const Triangle& triangle) {
        const auto place = [&](std::size_t corner) { return all.points[all.wedges[triangle[corner]].point][0]; };
        return glm::length(glm::cross(place(1) - place(0), place(2) - place(0)));
    });
    all.triangles.resize(count);
}

/// Gives the mesh those triangles, with a vertex for each wedge that they use.
void take_wedges(Mesh& mesh, std::span<const Wedge> wedges, std::vector<Triangle> triangles) {
    std::map<std::uint32_t, std::uint32_t> numbers;
    std::vector<std::uint32_t> carriers;
    Mesh looks;
    for (Triangle& triangle : triangles) {
        for (std::uint32_t& corner : triangle) {
            const Wedge& wedge = wedges[corner];
            const auto [entry, is_new] = numbers.try_emplace(corner, carriers.size());
            corner = entry->second;
            if (!is_new) continue;
            carriers.push_back(wedge.carrier);
            looks.normals.push_back(wedge.normal);
            if (!mesh.uvs.empty()) looks.uvs.push_back(mesh.uvs[wedge.vertex]);
            if (!mesh.colours.empty()) looks.colours.push_back(mesh.colours[wedge.vertex]);
        }
    }
    keep_vertices(mesh, carriers);
    mesh.triangles = std::move(triangles);
    mesh.normals = std::move(looks.normals);
    mesh.uvs = std::move(looks.uvs);
    mesh.colours = std::move(looks.colours);
}

/// A vertex that survives from a groove or a rim may face away from the large triangles that now meet at it.
void turn_stray_normals(Mesh& mesh) {
    constexpr float least_cosine = 0.25F;
    std::vector<vec3> of_triangles(mesh.positions.size(), vec3(0));
    for (const auto& [a, b, c] : mesh.triangles) {
        const vec3 normal = glm::cross(mesh.positions[b] - mesh.positions[a], mesh.positions[c] - mesh.positions[a]);
        for (const std::uint32_t corner : {a, b, c}) of_triangles[corner] += normal;
    }
    for (std::size_t i = 0; i < of_triangles.size(); ++i) {
        const vec3 normal = unit(of_triangles[i]);
        if (normal != vec3(0) && glm::dot(normal, unit(mesh.normals[i])) < least_cosine) mesh.normals[i] = normal;
    }
}

}  // namespace

double total_cost(std::span<const Mesh> meshes, const Simplification& goal) {
    double cost = 0;
    for (std::size_t k = 0; k < meshes.size(); ++k)
        cost += static_cast<double>(meshes[k].vertex_count()) * goal.cost_of(k).vertex +
                static_cast<double>(meshes[k].triangles.size()) * goal.cost_of(k).triangle;
    return cost;
}

void simplify(std::span<Mesh> meshes, const Simplification& goal) {
    assert(goal.costs.empty() || goal.costs.size() == meshes.size());
    const double cost = total_cost(meshes, goal);
    if (cost <= goal.budget) return;
    const double share = std::max(goal.budget, 0.0) / cost;
    if (goal.costs.empty()) thin_dense_meshes(meshes, std::max(dense_triangles, static_cast<std::size_t>(goal.budget)));
    CollapsibleMesh all = collapsible(meshes, goal);
    // A coarser level is seen from farther away, and may stray more.
    constexpr float unnoticed_share_of_size = 0.01F;
    const bool must_fit = goal.edges == OpenEdges::may_move;
    collapse_edges(
        all, goal,
        working_size * (must_fit ? 1e3F : unnoticed_share_of_size / static_cast<float>(std::max(share, 0.01))));
    if (must_fit &&
        std::ranges::all_of(goal.costs, [](const MeshCost& one) { return one.vertex == 0 && one.triangle == 1; }))
        keep_largest_triangles(all, std::max<std::size_t>(static_cast<std::size_t>(std::max(goal.budget, 0.0)), 1));
    std::vector<std::vector<Triangle>> triangles(meshes.size());
    for (const Triangle& triangle : all.triangles) triangles[all.wedges[triangle[0]].mesh].push_back(triangle);
    for (std::size_t k = 0; k < meshes.size(); ++k) {
        const bool has_changed_shape = triangles[k].size() != meshes[k].triangles.size();
        take_wedges(meshes[k], all.wedges, std::move(triangles[k]));
        if (has_changed_shape && !goal.cost_of(k).is_free()) turn_stray_normals(meshes[k]);
        weld(meshes[k]);
    }
}

void thin_dense_meshes(std::span<Mesh> meshes, std::size_t triangles) {
    constexpr float most_error_share_of_size = 0.002F;
    const std::size_t all = triangle_count(meshes);
    if (all <= triangles) return;
    in_parallel(meshes.size(), [&](std::size_t k) {
        Mesh& mesh = meshes[k];
        if (mesh.triangles.size() < dense_triangles / 100) return;
        // meshoptimizer spares every seam, so hard edges must not count as such. They are too small to see here.
        std::vector<meshopt_Stream> streams{{mesh.positions.data(), sizeof(vec3), sizeof(vec3)}};
        if (!mesh.uvs.empty()) streams.push_back({mesh.uvs.data(), sizeof(vec2), sizeof(vec2)});
        std::uint32_t* corners = mesh.triangles[0].data();
        const std::size_t count = 3 * mesh.triangles.size();
        meshopt_generateShadowIndexBufferMulti(corners, corners, count, mesh.positions.size(), streams.data(),
                                               streams.size());
        mesh.triangles.resize(meshopt_simplify(corners, corners, count, &mesh.positions[0].x, mesh.positions.size(),
                                               sizeof(vec3), mesh.triangles.size() * triangles / all * 3,
                                               most_error_share_of_size, meshopt_SimplifyLockBorder, nullptr) /
                              3);
        turn_stray_normals(mesh);
        weld(mesh);
    });
}

}  // namespace md3
