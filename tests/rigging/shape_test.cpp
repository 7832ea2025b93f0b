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

}  // namespace
}  // namespace md3::test
