#include "md3/format/model_meshes.h"
#include "md3/mesh/hidden_triangles.h"
#include "md3/mesh/ray_casting.h"
#include "md3/mesh/simplifying.h"
#include "md3/mesh/splitting.h"
#include "md3/mesh/unwrapping.h"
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
    simplify({&free, 1}, {.budget = 10});
    EXPECT_LE(free.triangles.size(), 10U);
    Mesh held = grid_mesh(20);
    simplify({&held, 1}, {.budget = 10, .edges = OpenEdges::stay});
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

/// A smooth ball about the origin.
Mesh ball_mesh(float radius, std::uint32_t cells = 24) {
    Mesh mesh = grid_mesh(cells);
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        const vec2 turns = vec2(mesh.positions[i]) / static_cast<float>(cells);
        const float ring = turns.y == 0 || turns.y == 1 ? 0 : std::sin(glm::radians(180 * turns.y));
        const float angle = glm::radians(360 * glm::fract(turns.x));
        mesh.normals[i] = {ring * std::cos(angle), ring * std::sin(angle), -std::cos(glm::radians(180 * turns.y))};
        mesh.positions[i] = radius * mesh.normals[i];
    }
    weld(mesh);
    std::erase_if(mesh.triangles,
                  [](const Triangle& one) { return one[0] == one[1] || one[1] == one[2] || one[0] == one[2]; });
    return mesh;
}

TEST(Meshes, ARayFindsTheNearestTriangleOfTheSideThatItAsksFor) {
    const MeshList balls{ball_mesh(1), ball_mesh(2)};
    const TriangleTree tree(balls);
    const Ray ray{{5, 0.1F, 0.1F}, {-1, 0, 0}};
    const RayHit front = tree.nearest_hit(ray, HitSide::front).value();
    EXPECT_EQ(front.mesh, 1U);
    EXPECT_NEAR(interpolate(balls[1], balls[1].positions, front).x, 2, 0.05);
    EXPECT_NEAR(tree.nearest_hit(ray, HitSide::back).value().distance, 6, 0.05);
    EXPECT_FALSE(tree.is_blocked({ray.origin, ray.direction, 2.9F}, HitSide::either));
}

TEST(Meshes, WhatAnOpaqueCoverHidesInEveryPoseIsDropped) {
    const auto inner_triangles = [](bool is_opaque, float shift) {
        MeshList balls{ball_mesh(2), ball_mesh(1.9F)};
        balls[1].node = 1;
        const std::array poses{Pose{{mat4(1), mat4(1)}}, Pose{{mat4(1), matrix_of(Transform{{shift, 0, 0}})}}};
        drop_hidden_triangles(balls, poses, {is_opaque, true});
        EXPECT_EQ(balls[0].triangles.size(), ball_mesh(2).triangles.size());
        return balls[1].triangles.size();
    };
    const std::size_t all = ball_mesh(1).triangles.size();
    EXPECT_EQ(inner_triangles(true, 0), 0U);
    EXPECT_EQ(inner_triangles(false, 0), all);
    EXPECT_THAT(inner_triangles(true, 0.5F), AllOf(testing::Gt(all / 4), testing::Lt(all * 3 / 4)));
}

TEST(Meshes, SimplifyingKeepsABorderOfColoursAndTheVerticesOfABend) {
    Mesh striped = grid_mesh(20);
    for (const vec3& at : striped.positions) striped.colours.emplace_back(at.x < 7.5F ? 1 : 0, 0, 0, 1);
    simplify({&striped, 1}, {.budget = 12});
    for (const float x : {7.0F, 8.0F}) EXPECT_GE(std::ranges::count(striped.positions, x, &vec3::x), 2) << x;

    Mesh hinged = grid_mesh(20);
    hinged.joints = {{0}, {1}};
    for (const vec3& at : hinged.positions) hinged.influences.push_back({at.x > 13 ? 1U : 0U, 1});
    const mat4 bend = matrix_of(Transform{{13, 0, 0}, axes_of({.pitch = 80})} * Transform{{-13, 0, 0}});
    simplify({&hinged, 1}, {.budget = 6, .pose = {{mat4(1), mat4(1)}}, .bent_pose = Pose{{mat4(1), bend}}});
    EXPECT_GE(std::ranges::count(hinged.positions, 13.0F, &vec3::x), 2);
}

TEST(Meshes, NoStubbornMeshStarvesTheRestAndAFreeOneStaysWhole) {
    MeshList meshes{ball_mesh(10), {}, ball_mesh(3)};
    for (std::uint32_t i = 0; i < 900; ++i) {
        const vec3 at(i % 30, i / 30, 12);
        meshes[1].positions.insert(meshes[1].positions.end(), {at, at + vec3(0.1F, 0, 0), at + vec3(0, 0.1F, 0)});
        meshes[1].triangles.push_back({3 * i, 3 * i + 1, 3 * i + 2});
    }
    meshes[1].normals.assign(meshes[1].positions.size(), {0, 0, 1});
    const Simplification goal{.budget = 300, .costs = {{1, 0}, {1, 0}, {0, 0}}};
    simplify(meshes, goal);
    EXPECT_LE(total_cost(meshes, goal), 300);
    EXPECT_GT(meshes[0].positions.size(), 200U);
    EXPECT_EQ(meshes[2].triangles.size(), ball_mesh(3).triangles.size());
}

TEST(Meshes, ASimplifiedTriangleStaysOnOneIslandOfItsImage) {
    Mesh mesh = ball_mesh(10);
    std::vector<std::uint32_t> corners;
    std::vector<vec2> uvs;
    for (Triangle& triangle : mesh.triangles) {
        const vec2 island = glm::floor(vec2(mesh.positions[triangle[0]]) / 3.0F);
        for (std::uint32_t& corner : triangle) {
            uvs.push_back(island + 0.5F + vec2(mesh.positions[corner]) / 40.0F);
            corners.push_back(std::exchange(corner, static_cast<std::uint32_t>(corners.size())));
        }
    }
    keep_vertices(mesh, corners);
    mesh.uvs = uvs;
    weld(mesh);
    simplify({&mesh, 1}, {.budget = 60});
    EXPECT_THAT(mesh.triangles.size(), AllOf(testing::Ge(56U), testing::Le(60U)));
    for (const auto& [a, b, c] : mesh.triangles)
        EXPECT_THAT((std::array{glm::floor(mesh.uvs[b]), glm::floor(mesh.uvs[c])}),
                    testing::Each(glm::floor(mesh.uvs[a])));
}

TEST(Meshes, UnwrappedTrianglesLieApartAndFillMuchOfThePage) {
    Mesh mesh = ball_mesh(10);
    const std::size_t vertices = mesh.positions.size();
    unwrap(std::array{&mesh}, still_pose(), 256);
    EXPECT_LT(mesh.positions.size(), vertices * 3 / 2);
    Mesh flat{.triangles = mesh.triangles};
    for (const vec2& uv : mesh.uvs) flat.positions.emplace_back(uv, 0);
    const TriangleTree tree({&flat, 1});
    float area = 0;
    for (std::uint32_t i = 0; i < flat.triangles.size(); ++i) {
        const vec3 middle = interpolate(flat, flat.positions, {.triangle = i, .weights = vec3(1.0F / 3)});
        EXPECT_EQ(tree.nearest_hit({middle + vec3(0, 0, 1), {0, 0, -1}}, HitSide::either).value().triangle, i);
        area += glm::length(area_normal(flat.positions, flat.triangles[i])) / 2;
    }
    EXPECT_THAT(area, AllOf(testing::Gt(0.3F), testing::Lt(1.0F)));
}

}  // namespace
}  // namespace md3::test
