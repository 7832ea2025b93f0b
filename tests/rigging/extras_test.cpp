// Telling the body from what else lies in its file.
#include "md3/compile/cutting.h"
#include "md3/rigging/biped_finding.h"
#include "tests/support/biped_maker.h"

namespace md3::test {
namespace {

std::size_t node_called(const Character& character, std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(character.skeleton, name, &Node::name) -
                                    character.skeleton.begin());
}

/// Adds a slanted sheet between those two corners, which that joint moves.
void add_plate(Mesh& mesh, std::size_t joint, const vec3& low, const vec3& high) {
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    const std::size_t each = std::max<std::size_t>(mesh.influences_each(), 1);
    mesh.positions.insert(mesh.positions.end(), {low, {high.x, low.y, low.z}, high, {low.x, high.y, high.z}});
    mesh.normals.resize(mesh.positions.size(), {0, 1, 0});
    mesh.triangles.insert(mesh.triangles.end(), {{first, first + 1, first + 2}, {first, first + 2, first + 3}});
    if (mesh.joints.empty()) return;
    const auto index =
        static_cast<std::uint32_t>(std::ranges::find(mesh.joints, joint, &SkinJoint::node) - mesh.joints.begin());
    mesh.influences.resize(each * mesh.positions.size());
    for (std::size_t i = first; i < mesh.positions.size(); ++i) mesh.influences[i * each] = {index, 1};
}

class Extras : public testing::Test {
protected:
    /// Expects the body as it is without any extra, and returns the names of what was left out.
    std::set<std::string> left_out() {
        const Biped biped = find_biped(source, {});
        EXPECT_EQ(triangle_count(biped.meshes), triangle_count(plain.meshes));
        EXPECT_NEAR(biped.space.scale, plain.space.scale, 0.01);
        return biped.props;
    }

    SourceModel source = source_of_glb(biped_gltf().glb());
    Biped plain = find_biped(source, {});
};

TEST_F(Extras, ABaseIsLeftOutWhetherItStandsByItselfOrFollowsTheRoot) {
    source.skeleton.push_back({"Plinth"});
    add_plate(source.meshes.emplace_back(Mesh{.node = source.skeleton.size() - 1}), 0, {-0.5F, -0.2F, -0.5F},
              {0.5F, 0, 0.5F});
    add_plate(source.meshes[0], node_called(source, "Armature"), {-1, -0.4F, -1}, {1, -0.2F, 1});
    EXPECT_THAT(left_out(), ElementsAre("Armature", "Plinth"));
}

TEST_F(Extras, ASwordInTheBodysOwnMeshIsLeftOutUnlessItIsKept) {
    add_plate(source.meshes[0], node_called(source, "Hand.R"), {-0.85F, 1.4F, 0}, {-0.8F, 1.45F, 1});
    EXPECT_THAT(left_out(), ElementsAre("Hand.R"));
    EXPECT_EQ(triangle_count(find_biped(source, {.kept = {"Hand.R"}}).meshes), triangle_count(plain.meshes) + 2);
}

TEST_F(Extras, ASecondBodyOnItsOwnSkeletonIsLeftOut) {
    const std::size_t first = source.skeleton.size();
    for (Node node : Skeleton(source.skeleton)) {
        node.name += ".001";
        if (node.parent) *node.parent += first;
        if (!node.parent) node.matrix = matrix_of(node.rest = {.translation = {1, 0, 0}, .scale = vec3(0.9F)});
        source.skeleton.push_back(node);
    }
    for (Mesh mesh : MeshList(source.meshes)) {
        mesh.node += first;
        for (SkinJoint& joint : mesh.joints) joint.node += first;
        source.meshes.push_back(mesh);
    }
    EXPECT_THAT(left_out(), testing::SizeIs(plain.meshes.size()));
}

TEST_F(Extras, ABannerAboveTheHeadDoesNotSetTheHeight) {
    add_plate(source.meshes[0], node_called(source, "Chest"), {-0.1F, 1.3F, -0.2F}, {0.1F, 2.2F, -0.2F});
    EXPECT_NEAR(find_biped(source, {}).space.scale, plain.space.scale, 0.01);
}

TEST_F(Extras, ASwordOnTheBackStaysInTheTorsoThoughItCrossesTheWaist) {
    Mesh& trunk = source.meshes[0];
    add_plate(trunk, node_called(source, "Chest"), {-0.03F, 0.5F, -0.4F}, {0.03F, 1.5F, -0.4F});
    // Its tip follows the spine, so that it is no rigid piece.
    trunk.influences[(trunk.positions.size() - 4) * trunk.influences_each()].joint -= 1;
    const Biped biped = find_biped(source, {});
    for (const PaintedMesh& one : cut_body(biped, biped.meshes).of(PartRole::legs))
        EXPECT_GT(bounds_of({&one.mesh, 1}).minimum.x, -10);
}

TEST(CatNames, ThePalmIsTheHand) {
    const Biped biped = find_biped(
        source_of_glb(
            biped_gltf({.names = "HumanPelvis HumanSpine1 HumanRibcage HumanNeck HumanHead Human{0}Leg1 Human{0}Leg2 "
                                 "Human{0}LegAnkle Human{0}ArmCollarbone Human{0}Arm1 Human{0}Arm2 Human{0}ArmPalm"})
                .glb()),
        {});
    for (const auto& [bone, name] : {std::pair(Bone::left_arm, "HumanLArm1"),
                                     {Bone::left_forearm, "HumanLArm2"},
                                     {Bone::right_hand, "HumanRArmPalm"},
                                     {Bone::right_shin, "HumanRLeg2"},
                                     {Bone::left_foot, "HumanLLegAnkle"}})
        EXPECT_EQ(biped.skeleton.nodes[biped.joints[bone].value()].name, name);
}

}  // namespace
}  // namespace md3::test
