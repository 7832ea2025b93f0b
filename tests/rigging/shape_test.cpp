#include "md3/character/posing.h"
#include "md3/rigging/shape_rigging.h"
#include "tests/support/biped_maker.h"

namespace md3::test {
namespace {

/// The figure of tubes without its skeleton, turned as given.
Character bare_figure(const Trial& rigged, const mat3& turn = mat3(1)) {
    Character bare{.skeleton = {{"body"}}, .materials = rigged.source.materials};
    for (const Mesh& mesh : rigged.source.meshes) {
        Mesh& still =
            bare.meshes.emplace_back(mesh_at_rest(mesh, pose_skeleton(rigged.source.skeleton, {}), mat4(turn)));
        still.node = 0;
        still.joints.clear();
        still.influences.clear();
    }
    return bare;
}

/// A mesh of boxes in the game's space. Each is two opposite corners, and has a twin on the other side unless it spans
/// the middle.
Character figure_of_boxes(std::vector<Bounds> boxes) {
    boxes.insert(boxes.end(), {{{-4, -7, 0}, {4, 7, 21}},
                               {{-2, -2, 20}, {2, 2, 25}},
                               {{-4, -4, 24}, {4, 4, 32}},
                               {{-2, 1.5F, -20}, {2, 6, 1}},
                               {{-1.5F, 6, 17}, {1.5F, 26, 20}}});
    Mesh mesh;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const auto [low, high] = boxes[i];
        if (low.y >= 0) boxes.push_back({{low.x, -high.y, low.z}, {high.x, -low.y, high.z}});
        const auto first = static_cast<std::uint32_t>(mesh.positions.size());
        for (int k = 0; k < 8; ++k)
            mesh.positions.push_back(glm::mix(low, high, vec3(glm::ivec3(k / 4, k / 2 % 2, k % 2))));
        for (const auto& [a, b, c, d] : std::array<std::array<std::uint32_t, 4>, 6>{
                 {{0, 1, 3, 2}, {4, 6, 7, 5}, {0, 4, 5, 1}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 5, 7, 3}}})
            mesh.triangles.insert(mesh.triangles.end(),
                                  {{first + a, first + b, first + c}, {first + a, first + c, first + d}});
    }
    mesh.normals.assign(mesh.positions.size(), {1, 0, 0});
    weld(mesh);
    return {.space = {Direction::z, Direction::x, 1}, .skeleton = {{"body"}}, .meshes = {mesh}, .materials = {{}}};
}

/// The bone that most moves the vertex which is nearest to that place.
Bone bone_near(const Biped& biped, const vec3& place) {
    std::pair<float, Bone> nearest(1e9F, Bone::hips);
    for (const Mesh& mesh : biped.meshes) {
        for (std::size_t i = 0; i < mesh.positions.size(); ++i)
            nearest = std::min(nearest, {glm::distance(mesh.positions[i], place), biped.bones[main_node_of(mesh, i)]});
    }
    return nearest.second;
}

TEST(ShapeRigging, TheJointsAreFoundWithTheArmsLevelOrLoweredAndWithZUp) {
    const mat3 z_up({1, 0, 0}, {0, 0, 1}, {0, -1, 0});
    for (const auto& [drop, turn] : {std::pair(0.0F, mat3(1)), {55, mat3(1)}, {30, z_up}}) {
        const Trial rigged("", biped_gltf({.arm_drop = drop}));
        const auto [biped, shape] = find_or_rig_biped(bare_figure(rigged, turn), {}, {});
        ASSERT_TRUE(shape);
        EXPECT_THAT(shape->doubts, testing::IsEmpty());
        const motion::PerBone<vec3>& truth = rigged.body().biped.body.places;
        for (const motion::Limb& limb : motion::all_limbs) {
            for (const Bone bone : {limb.upper, limb.lower, limb.end})
                EXPECT_LT(glm::distance(biped.body.places[bone], truth[bone]), 3.5) << name_of(bone) << " at " << drop;
            EXPECT_TRUE(motion::hangs_from(bone_near(biped, truth[limb.end]), limb.lower));
        }
    }
}

TEST(ShapeRigging, AMarkerAndABrushedAreaTakeThePlaceOfTheGuess) {
    const Trial rigged;
    const Character bare = bare_figure(rigged);
    const RiggedBiped guessed = find_or_rig_biped(bare, {}, {});
    const vec3 elbow = guessed.shape->markers[Bone::left_forearm] + vec3(0, 2, 0);
    const RiggedBiped corrected =
        find_or_rig_biped(bare, {},
                          {.markers = {{Bone::left_forearm, elbow}},
                           .areas = {{Bone::head, guessed.shape->markers[Bone::right_shin], 8}}});
    EXPECT_NEAR(corrected.biped.body.places[Bone::left_forearm].y - guessed.biped.body.places[Bone::left_forearm].y, 2,
                0.1);
    EXPECT_EQ(bone_near(corrected.biped, guessed.biped.body.places[Bone::right_shin]), Bone::head);
}

TEST(ShapeRigging, ARiggedCharacterKeepsItsSkeletonUnlessItIsRiggedAnew) {
    EXPECT_FALSE(Trial().imported.character->shape);
    Gltf gltf = biped_gltf();
    add_stride(gltf, "Walk");
    const Trial anew("rig-anew", gltf);
    EXPECT_TRUE(anew.imported.character->shape);
    EXPECT_EQ(anew.row("LEGS_WALK").report.origin, RowOrigin::built_in);
}

TEST(ShapeRigging, BootsThatShareVerticesAreParted) {
    const Biped biped = find_or_rig_biped(figure_of_boxes({{{-3, 0, -24}, {7, 7, -19}}}), {}, {}).biped;
    const Mesh& mesh = biped.meshes.at(0);
    for (const Triangle& triangle : mesh.triangles) {
        std::set<bool> sides;
        for (const std::uint32_t corner : triangle) {
            if (mesh.positions[corner].z < -15)
                sides.insert(biped.bones[main_node_of(mesh, corner)] < Bone::right_thigh);
        }
        EXPECT_LE(sides.size(), 1);
    }
    EXPECT_TRUE(find_joint(biped, "left_toes"));
}

TEST(ShapeRigging, OnlyWhatHangsBehindTheLegsGetsACapesJoints) {
    const auto has_cape = [](const Bounds& box) {
        return find_joint(find_or_rig_biped(figure_of_boxes({box}), {}, {}).biped, shape_cape_joint).has_value();
    };
    EXPECT_TRUE(has_cape({{-6, -8, -18}, {-5.8F, 8, 20}}));
    EXPECT_FALSE(has_cape({{-9, -5, 6}, {-4, 5, 18}}));
}

TEST(ShapeRigging, AVertexBetweenTwoJointsKeepsItsDistanceFromThem) {
    const Mesh mesh{
        .positions = {{0, 2, 0}}, .normals = {{0, 1, 0}}, .joints = {{0}, {1}}, .influences = {{0, 0.5F}, {1, 0.5F}}};
    const mat4 shift = matrix_of(Transform{{5, 0, 1}});
    const Pose twisted{.matrices = {shift, shift * mat4(axes_of({.roll = 120}))}, .keeps_volume = true};
    EXPECT_LT(glm::distance(shape_mesh(mesh, twisted, mat4(1)).positions[0], vec3(5, 1, 1 + std::sqrt(3.0F))), 1e-4);
}

}  // namespace
}  // namespace md3::test
