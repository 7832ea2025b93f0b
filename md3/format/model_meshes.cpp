#include "md3/format/model_meshes.h"

#include <cassert>

namespace md3 {
namespace {

Mesh framed_mesh(const Surface& surface, std::shared_ptr<const std::vector<PackedVertex>> vertices) {
    Mesh mesh{.triangles = surface.triangles,
              .uvs = surface.uvs,
              .frames = PackedFrames{std::move(vertices), surface.vertex_count()}};
    flip_triangles(mesh.triangles);
    return mesh;
}

}  // namespace

std::shared_ptr<const MeshList> meshes_of(const std::shared_ptr<const Model>& model) {
    const auto held = std::make_shared<std::pair<std::shared_ptr<const Model>, MeshList>>(model, MeshList());
    for (const Surface& surface : model->surfaces)
        held->second.emplace_back(framed_mesh(surface, {model, &surface.vertices})).weighted =
            model->skeletal ? surface.weighted : nullptr;
    return {held, &held->second};
}

Mesh mesh_of(const Surface& surface, int frame) {
    Mesh mesh = framed_mesh(surface, std::make_shared<const std::vector<PackedVertex>>(surface.vertices));
    for (const PackedVertex& vertex : surface.frame(frame)) {
        mesh.positions.push_back(position_of(vertex));
        mesh.normals.push_back(normal_of(vertex));
    }
    return mesh;
}

void set_mesh(Surface& surface, const Mesh& mesh) {
    assert(mesh.frames);
    surface.triangles = mesh.triangles;
    flip_triangles(surface.triangles);
    surface.uvs = mesh.uvs;
    surface.vertices = *mesh.frames->vertices;
}

int widest_frame(const Model& model) {
    std::pair<float, int> widest{0, 0};
    for (int frame = 0; frame < model.frame_count(); ++frame) {
        const Bounds bounds = measure_bounds(model, frame);
        if (!bounds.empty()) widest = std::max(widest, {bounds.size().x * bounds.size().y * bounds.size().z, frame});
    }
    return widest.second;
}

}  // namespace md3
