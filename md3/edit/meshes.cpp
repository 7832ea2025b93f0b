#include "md3/edit/meshes.h"

#include <meshoptimizer.h>

#include <set>

#include "md3/core/game_path.h"
#include "md3/core/limits.h"
#include "md3/edit/tags.h"
#include "md3/scene/posing.h"

namespace md3 {
namespace {

/// The surface with only these triangles, and the vertices that they use.
Surface with_triangles(const Surface& surface, std::span<const Triangle> triangles) {
    Surface part{surface.name, surface.flags, surface.shaders};
    std::map<std::uint32_t, std::uint32_t> renumbered;
    std::vector<std::uint32_t> kept;
    for (Triangle triangle : triangles) {
        for (std::uint32_t& vertex : triangle) {
            const auto [place, is_new] = renumbered.try_emplace(vertex, kept.size());
            if (is_new) kept.push_back(vertex);
            vertex = place->second;
        }
        part.triangles.push_back(triangle);
    }
    for (const std::uint32_t vertex : kept) part.uvs.push_back(surface.uvs[vertex]);
    for (int frame = 0; frame < surface.frame_count(); ++frame) {
        for (const std::uint32_t vertex : kept) part.vertices.push_back(surface.frame(frame)[vertex]);
    }
    return part;
}

/// Limbs that are spread tell most about which vertices matter.
int widest_frame(const Model& model) {
    std::pair<float, int> widest{0, 0};
    for (int frame = 0; frame < model.frame_count(); ++frame) {
        const Bounds bounds = measure_bounds(model, frame);
        if (!bounds.empty()) widest = std::max(widest, {bounds.size().x * bounds.size().y * bounds.size().z, frame});
    }
    return widest.second;
}

}  // namespace

void split_large_surfaces(Model& model, const SurfaceLimits& limits) {
    std::vector<Surface> surfaces;
    for (Surface& surface : model.surfaces) {
        if (!is_too_large(surface, limits)) {
            surfaces.push_back(std::move(surface));
            continue;
        }
        for (std::span<const Triangle> rest = surface.triangles; !rest.empty();) {
            std::set<std::uint32_t> used;
            std::size_t count = 0;
            for (; count < std::min(rest.size(), limits.triangles); ++count) {
                used.insert(rest[count].begin(), rest[count].end());
                if (used.size() > limits.vertices) break;
            }
            surfaces.push_back(with_triangles(surface, rest.first(count)));
            rest = rest.subspan(count);
        }
    }
    model.surfaces = std::move(surfaces);
}

Model simplified(const Model& model, float share) {
    // In sizes of the surface. A coarser level is seen from farther away, and may stray more.
    const float largest_error = 0.02F / share;
    const int frame = widest_frame(model);
    Model coarse = model;
    for (Surface& surface : coarse.surfaces) {
        if (surface.triangles.empty()) continue;
        const std::vector<vec3> positions = posed_vertices(surface, {frame, frame, 1});
        std::vector<Triangle> triangles(surface.triangles.size());
        const auto wanted = static_cast<std::size_t>(share * static_cast<float>(triangles.size()));
        const std::size_t indices = meshopt_simplify(
            triangles[0].data(), surface.triangles[0].data(), 3 * triangles.size(), &positions[0].x, positions.size(),
            sizeof(vec3), 3 * wanted, largest_error, meshopt_SimplifyLockBorder, nullptr);
        if (indices > 0) surface = with_triangles(surface, std::span(triangles).first(indices / 3));
    }
    split_large_surfaces(coarse);
    fit_bounds(coarse);
    return coarse;
}

void generate_detail_levels(Editor& editor, const std::string& path) {
    edit_model(editor, path, [&](const Model& model) {
        editor.write(detail_level_path(path, 1), write_model(simplified(model, 0.5F)));
        editor.write(detail_level_path(path, 2), write_model(simplified(model, 0.25F)));
    });
}

}  // namespace md3
