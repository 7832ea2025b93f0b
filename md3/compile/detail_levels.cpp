#include "md3/compile/detail_levels.h"

#include <cassert>

namespace md3 {

std::size_t triangle_count(std::span<const PaintedMesh> meshes) {
    std::size_t count = 0;
    for (const PaintedMesh& one : meshes) count += one.mesh.triangles.size();
    return count;
}

void change_meshes(std::vector<PaintedMesh>& meshes, const std::function<void(MeshList&)>& change) {
    MeshList bare;
    for (PaintedMesh& one : meshes) bare.push_back(std::move(one.mesh));
    change(bare);
    for (std::size_t i = 0; i < meshes.size(); ++i) meshes[i].mesh = std::move(bare[i]);
    std::erase_if(meshes, [](const PaintedMesh& one) { return one.mesh.triangles.empty(); });
}

std::vector<PaintedMesh> simplified(std::vector<PaintedMesh> meshes, const Simplification& goal) {
    change_meshes(meshes, [&](MeshList& bare) { simplify(bare, goal); });
    return meshes;
}

void add_detail_levels(MeshLevels& levels, const Pose& pose, OpenEdges edges) {
    assert(levels.size() == 1);
    for (int level = 1; level < detail_level_count; ++level)
        levels.push_back(
            simplified(levels[0], {.budget = static_cast<double>(triangles_at_level(triangle_count(levels[0]), level)),
                                   .pose = pose,
                                   .edges = edges}));
}

}  // namespace md3
