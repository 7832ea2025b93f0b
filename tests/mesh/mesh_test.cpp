#include "md3/format/model_meshes.h"
#include "md3/mesh/simplifying.h"
#include "md3/mesh/splitting.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

/// A flat square of that many cells along each side, which faces +z.
Mesh grid_mesh(std::uint32_t cells) {
    Mesh mesh;
    for (std::uint32_t y = 0; y <= cells; ++y) {
        for (std::uint32_t x = 0; x <= cells; ++x) {
            const std::uint32_t at = y * (cells + 1) + x;
            mesh.positions.emplace_back(x, y, 0);
            mesh.normals.emplace_back(0, 0, 1);
            if (x == cells || y == cells) continue;
            mesh.triangles.insert(mesh.triangles.end(),
                                  {{at, at + 1, at + cells + 2}, {at, at + cells + 2, at + cells + 1}});
        }
    }
    return mesh;
}

TEST(Meshes, PiecesFitTheirLimitsAndHoldEveryTriangleInOrder) {
    const Mesh mesh = grid_mesh(20);
    for (const SurfaceLimits limits : {SurfaceLimits{3, 99}, {50, 99}, {999, 7}, {441, 800}}) {
        std::vector<Triangle> joined;
        const std::vector<MeshPiece> pieces = split_triangles(mesh.triangles, mesh.vertex_count(), limits);
        for (const MeshPiece& piece : pieces) {
            EXPECT_LE(piece.vertices.size(), limits.vertices);
            EXPECT_LE(piece.triangles.size(), limits.triangles);
            for (const auto& [a, b, c] : piece.triangles)
                joined.push_back({piece.vertices[a], piece.vertices[b], piece.vertices[c]});
        }
        EXPECT_EQ(joined, mesh.triangles);
        EXPECT_EQ(pieces.size() == 1, limits.triangles == 800);
    }
}

TEST(Meshes, SimplifyingMeetsItsBudgetUnlessOpenEdgesMustStay) {
    const auto on_rim = [](const vec3& at) { return at.x == 0 || at.y == 0 || at.x == 20 || at.y == 20; };
    Mesh free = grid_mesh(20);
    simplify({&free, 1}, still_pose(), 10, OpenEdges::may_move);
    EXPECT_LE(free.triangles.size(), 10U);
    Mesh held = grid_mesh(20);
    simplify({&held, 1}, still_pose(), 10, OpenEdges::stay);
    EXPECT_EQ(std::ranges::count_if(held.positions, on_rim), 80);
    EXPECT_LT(held.triangles.size(), 200U);
}

TEST(Meshes, AModelsMeshesShareItsFramesAndKeepItAlive) {
    auto model = std::make_shared<const Model>(triangle_model("one", 3));
    const Surface surface = model->surfaces[0];
    const std::shared_ptr<const MeshList> meshes = meshes_of(model);
    EXPECT_EQ(meshes->at(0).frames->at(2).data(), model->surfaces[0].frame(2).data());
    model.reset();

    Surface again;
    set_mesh(again, meshes->at(0));
    EXPECT_EQ(again.triangles, surface.triangles);
    EXPECT_EQ(again.vertices, surface.vertices);
    EXPECT_NE(meshes->at(0).triangles, surface.triangles) << "a mesh is wound the other way";
}

}  // namespace
}  // namespace md3::test
