#include "md3/character/biped.h"
#include "md3/import/choices.h"
#include "tests/support/biped_maker.h"

namespace md3::test {
namespace {

/// Of the hips, the head, and the left leg and arm.
std::string joints_found(const Gltf& gltf, const Recipe& recipe = {}) {
    const SourceModel source = source_of_glb(gltf.glb());
    const Biped biped = find_biped(source, biped_hints(source, recipe));
    std::vector<std::string> names;
    for (const Bone bone : {Bone::hips, Bone::head, Bone::left_thigh, Bone::left_shin, Bone::left_foot, Bone::left_arm,
                            Bone::left_forearm, Bone::left_hand})
        names.push_back(biped.joints[bone] ? source.skeleton[*biped.joints[bone]].name : "-");
    return join(names, " ");
}

TEST(Skeleton, TheUsualNamingSchemesAreUnderstood) {
    for (const auto& [names, found] :
         {std::pair{"m:Hips m:Spine m:Spine2 m:Neck m:Head m:{1}UpLeg m:{1}Leg m:{1}Foot m:{1}Shoulder m:{1}Arm "
                    "m:{1}ForeArm m:{1}Hand",
                    "m:Hips m:Head m:LeftUpLeg m:LeftLeg m:LeftFoot m:LeftArm m:LeftForeArm m:LeftHand"},
          {"pelvis spine_01 spine_03 neck_01 head thigh_{0} calf_{0} foot_{0} clavicle_{0} upperarm_{0} lowerarm_{0} "
           "hand_{0}",
           "pelvis head thigh_L calf_L foot_L upperarm_L lowerarm_L hand_L"},
          {"Pelvis Spine Ribcage Neck Head {0}LegThigh {0}LegCalf {0}LegFoot {0}ArmCollarbone {0}Arm1 {0}Arm2 "
           "{0}ArmHand",
           "Pelvis Head LLegThigh LLegCalf LLegFoot LArm1 LArm2 LArmHand"},
          {"", "joint1 joint5 joint6 joint7 joint8 joint10 joint11 joint12"},
          {"root torso - - head leg-{1} - - - arm-{1} - -", "root head leg-Left - - arm-Left - -"}}) {
        EXPECT_EQ(joints_found(biped_gltf({.names = names})), found);
        EXPECT_EQ(joints_found(biped_gltf({.names = names, .arm_drop = 50, .has_skin_for_each_limb = true})), found);
        EXPECT_EQ(joints_found(biped_gltf({.names = names, .has_feet_on_root = true})), found);
    }
}

TEST(Skeleton, AVrmsTableOutranksNames) {
    const Gltf misnamed = biped_gltf({.names = "a Head b c d Arm.{0} e{0} Hand.{0} f{0} Leg.{0} g{0} Foot.{0}"});
    Gltf old = misnamed;
    Gltf recent = misnamed;
    for (const auto& [bone, name] : {std::pair{"hips", "a"},
                                     {"head", "d"},
                                     {"leftUpperLeg", "Arm.L"},
                                     {"rightUpperLeg", "Arm.R"},
                                     {"leftLowerLeg", "eL"},
                                     {"leftFoot", "Hand.L"},
                                     {"leftUpperArm", "Leg.L"},
                                     {"rightUpperArm", "Leg.R"},
                                     {"leftLowerArm", "gL"},
                                     {"leftHand", "Foot.L"}}) {
        old.json["extensions"]["VRM"]["humanoid"]["humanBones"].push_back(
            {{"bone", bone}, {"node", node_named(old, name)}});
        recent.json["extensions"]["VRMC_vrm"]["humanoid"]["humanBones"][bone]["node"] = node_named(old, name);
    }
    old.json["nodes"][0]["rotation"] = {0, 1, 0, 0};
    for (const Gltf& vrm : {old, recent}) EXPECT_EQ(joints_found(vrm), "a d Arm.L eL Hand.L Leg.L gL Foot.L");
}

TEST(Skeleton, ItStandsAlikeWhateverTheFilesUnitsAndAxes) {
    const auto toes = [](const Gltf& gltf) {
        const SourceModel source = source_of_glb(gltf.glb());
        const Biped biped = find_biped(source, {});
        EXPECT_NEAR(biped.skeleton.bounds.minimum.z, -24, 0.01);
        EXPECT_NEAR(biped.skeleton.bounds.maximum.z, 32, 0.01);
        return biped.skeleton[*biped.joints[Bone::left_foot]].branch.centre();
    };
    const vec3 usual = toes(biped_gltf());
    EXPECT_GT(std::min(usual.x, usual.y), 2);
    const float half = std::sqrt(0.5F);
    for (const Json& turn : {Json{0, 1, 0, 0}, Json{0, half, 0, half}, Json{half, 0, 0, half}}) {
        Gltf gltf = biped_gltf();
        gltf.json["nodes"][0].update({{"rotation", turn}, {"scale", {100, 100, 100}}});
        EXPECT_THAT(toes(gltf), IsNear(usual, 0.05F)) << turn;
    }
    Gltf nameless = biped_gltf({.names = ""});
    nameless.json["nodes"][0]["rotation"] = {0, 1, 0, 0};
    EXPECT_THAT(toes(nameless), IsNear(usual, 0.05F));
}

TEST(Skeleton, TheRecipeCorrectsAGuess) {
    EXPECT_EQ(joints_found(biped_gltf(), {.joints = {{Bone::head, "Neck"}, {Bone::neck, ""}, {Bone::left_hand, ""}}}),
              "Hips Neck Thigh.L Shin.L Foot.L UpperArm.L Forearm.L -");
}

TEST(Skeleton, AnyChoiceOfJointsGivesAPlayerOrAMessage) {
    const Gltf gltf = biped_gltf();
    std::mt19937 dice(17);
    for (int round = 0; round < 12; ++round) {
        Recipe recipe{.waist = static_cast<float>(dice() % 33) - 16, .neck = static_cast<float>(dice() % 33) - 16};
        for (int i = 0; i < 3; ++i)
            recipe.joints[motion::all_bones[dice() % motion::all_bones.size()]] =
                dice() % 4 == 0 ? "" : gltf.json["nodes"][dice() % 22]["name"].get<std::string>();
        const std::string error =
            error_of([&] { EXPECT_EQ(load(import_biped(gltf, recipe))->main_figure.parts.size(), 3U); });
        EXPECT_TRUE(error == "no error" || error.starts_with("/no folder/a.glb: ")) << error;
    }
}

TEST(Skeleton, WhatIsNoBipedIsToldWhy) {
    Gltf still;
    still.add_triangle("a");
    EXPECT_THAT(error_of([&] { import_biped(still); }), HasSubstr("no skeleton"));
    EXPECT_THAT(error_of([] { import_biped(biped_gltf({.names = "a b c d e Leg.{0} - - - - - -"})); }),
                HasSubstr("no pair of arms"));
}

TEST(Skeleton, ALargeShieldDoesNotHideNamelessArms) {
    Gltf gltf = biped_gltf({.names = ""});
    gltf.add_sheet("thing", 3);
    gltf.json["nodes"][12]["children"].push_back(node_named(gltf, "thing"));
    EXPECT_EQ(joints_found(gltf), joints_found(biped_gltf({.names = ""})));
}

TEST(Skeleton, WhatHangsOnAHandIsLeftOutAndAHatStays) {
    Gltf gltf = biped_gltf();
    for (const auto& [mesh, joint] : {std::pair{"Thing", "Hand.R"}, {"Hat", "Head"}}) {
        gltf.add_triangle(mesh);
        gltf.json["nodes"].back()["scale"] = {0.1, 0.1, 0.1};
        gltf.json["nodes"][static_cast<std::size_t>(node_named(gltf, joint))]["children"].push_back(
            node_named(gltf, mesh));
    }
    const CharacterReport usual = *import_biped(gltf).character;
    EXPECT_THAT(usual.props, ElementsAre("Thing"));
    EXPECT_EQ(import_biped(gltf, {.kept = {"Thing"}}).character->source_triangles, usual.source_triangles + 1);
}

}  // namespace
}  // namespace md3::test
