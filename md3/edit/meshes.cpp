#include "md3/edit/meshes.h"

#include "md3/core/game_path.h"
#include "md3/edit/tags.h"
#include "md3/format/model_meshes.h"
#include "md3/mesh/simplifying.h"

namespace md3 {

void split_large_surfaces(Model& model, const SurfaceLimits& limits) {
    std::vector<Surface> surfaces;
    for (Surface& surface : model.surfaces) {
        if (!is_too_large(surface, limits)) {
            surfaces.push_back(std::move(surface));
            continue;
        }
        const Mesh whole = mesh_of(surface, 0);
        for (MeshPiece& piece : split_triangles(whole.triangles, whole.vertex_count(), limits)) {
            Mesh mesh = whole;
            keep_vertices(mesh, piece.vertices);
            mesh.triangles = std::move(piece.triangles);
            set_mesh(surfaces.emplace_back(Surface{surface.name, surface.flags, surface.shaders}), mesh);
        }
    }
    model.surfaces = std::move(surfaces);
}

Model coarser_level(Model model, int level) {
    const int frame = widest_frame(model);
    for (Surface& surface : model.surfaces) {
        Mesh mesh = mesh_of(surface, frame);
        simplify({&mesh, 1}, {.budget = static_cast<double>(triangles_at_level(mesh.triangles.size(), level)),
                              .edges = OpenEdges::stay});
        set_mesh(surface, mesh);
    }
    split_large_surfaces(model);
    fit_bounds(model);
    return model;
}

void generate_detail_levels(Editor& editor, const std::string& path) {
    edit_model(editor, path, [&](const Model& model) {
        for (int level = 1; level < detail_level_count; ++level)
            editor.write(detail_level_path(path, level), write_model(coarser_level(model, level)));
    });
}

}  // namespace md3
