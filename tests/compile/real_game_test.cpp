// What an import must be like to work in the game as it is installed.
#include "md3/export/import_output.h"
#include "md3/files/archive.h"
#include "tests/support/biped_maker.h"
#include "tests/support/faults.h"

namespace md3::test {
namespace {

std::string faults_in(const Imported& imported) {
    std::vector<Finding> findings = check_import(imported.files, imported);
    std::erase_if(findings, [](const Finding& finding) { return finding.severity == Severity::note; });
    return listed(findings);
}

Imported weapon_of(const std::string& name, std::string_view second_mesh, float size = 1) {
    Gltf gltf;
    gltf.add_sheet("Body", 3);
    gltf.add_sheet(std::string(second_mesh), 4);
    for (Json& node : gltf.json["nodes"]) node["scale"] = {size, size, size};
    return import_gltf(gltf, {.model = fmt::format("models/weapons2/{0}/{0}.md3", name), .is_weapon = true});
}

TEST(RealGame, APlayerHasAFlagTagOnlyOnRequest) {
    const auto tags_of = [](const Trial& trial) {
        return tag_names(model_of(trial.imported, "models/players/trial/upper.md3"));
    };
    EXPECT_THAT(tags_of(Trial()), ElementsAre("tag_head", "tag_weapon", "tag_torso"));
    EXPECT_THAT(tags_of(Trial("flag-tag")), testing::Contains("tag_flag"));
}

TEST(RealGame, TheRecipeGivesAPlayerItsKeywords) {
    const Trial trial("sex F\nfootsteps Boot\nhead-offset 0 1.5 -2");
    EXPECT_THAT(trial.imported.files.at("models/players/trial/animation.cfg"),
                HasSubstr("\n\nsex f\nfootsteps boot\nheadoffset 0 1.5 -2\n\n"));
    EXPECT_THAT(error_of([] { Trial("footsteps boots"); }), HasSubstr("boot"));
}

TEST(RealGame, AHoodThatIsCutFarFromTheNeckLeavesTheTagAttached) {
    Gltf gltf = biped_gltf({.has_hood = true});
    gltf.add_keys("Wave", node_named(gltf, "Head"), "translation", {0, 0.2F, 1.8F, 2},
                  {0, 0.1F, 0, 0, 0.2F, 0.1F, 0, 0.25F, -0.1F, 0, 0.1F, 0});
    EXPECT_EQ(faults_in(Trial("row TORSO_GESTURE plays Wave", gltf).imported), "");
}

TEST(RealGame, ABarrelIsSplitOffOnlyWhereTheGameLoadsOne) {
    const std::string folder = "models/weapons2/";
    const Imported shotgun = weapon_of("shotgun", "Barrel");
    EXPECT_FALSE(shotgun.files.contains(folder + "shotgun/shotgun_barrel.md3"));
    EXPECT_EQ(triangle_count(model_of(shotgun, folder + "shotgun/shotgun.md3")), 8 + 18);
    EXPECT_EQ(triangle_count(model_of(weapon_of("bfg", "Barrel"), folder + "bfg/bfg_barrel.md3")), 18);

    const Imported plain = weapon_of("machinegun", "Stock");
    EXPECT_THAT(tag_names(model_of(plain, folder + "machinegun/machinegun.md3")), testing::Contains("tag_barrel"));
    EXPECT_EQ(triangle_count(model_of(plain, folder + "machinegun/machinegun_barrel.md3")), 0);
}

TEST(RealGame, AWeaponHidesEveryLevelOfTheStockOneAndCheckSaysWhenOneDoesNot) {
    SKIP_WITHOUT(openarena);
    Imported imported = weapon_of("shotgun", "Stock");
    const auto findings = [&] { return listed(check_import(imported.files, imported, openarena)); };
    EXPECT_THAT(findings(), testing::Not(HasSubstr("detail-level")));
    imported.files.erase("models/weapons2/shotgun/shotgun_1.md3");
    EXPECT_THAT(findings(), HasSubstr("warning detail-level-unlike shotgun_1.md3"));
}

TEST(RealGame, AWeaponsRecipeWithoutAScaleIsFitted) {
    const vec3 size = model_of(weapon_of("gun", "Stock", 10), "models/weapons2/gun/gun.md3").frames[0].bounds.size();
    EXPECT_NEAR(std::max({size.x, size.y, size.z}), 24, 0.1);
}

TEST(RealGame, ALongNamedHeadsTeamImagesFitAndCheckSaysWhenTheyDoNot) {
    Gltf gltf;
    const int texture = gltf.add_image(blank_image(4, 4, {40, 160, 40, 255}));
    const int material = gltf.add(
        "materials",
        {{"name", "polished_helmet_plastic"}, {"pbrMetallicRoughness", {{"baseColorTexture", {{"index", texture}}}}}});
    gltf.add_triangle("helmet")["material"] = material;
    const std::string folder = "models/players/heads/stormtrooper/";
    Imported imported = import_gltf(gltf, {.model = folder + "stormtrooper.md3"});
    for (const auto& [path, bytes] : imported.files) EXPECT_LE(path.size(), 63) << path;
    EXPECT_EQ(faults_in(imported), "");
    const std::string too_long = folder + "blue_stormtrooper_polished_helmet.tga";
    imported.files[too_long] = plain_image({0, 0, 255, 255});
    imported.files[folder + "head_blue.skin"] = "polished_helmet_plastic," + too_long;
    EXPECT_EQ(faults_in(imported), "warning path-too-long head_blue.skin");
}

TEST(RealGame, NoSurfaceIsNamedAsATagAndIconsComeFirstInAPack) {
    Gltf gltf = biped_gltf();
    gltf.add("materials", {{"name", "Dogtag metal"}, {"doubleSided", true}});
    for (Json& mesh : gltf.json["meshes"]) mesh["primitives"][0]["material"] = 0;
    const Imported imported = import_biped(gltf);
    EXPECT_EQ(faults_in(imported), "");
    EXPECT_EQ(Archive("a.pk3", write_archive(imported.files)).list("models/players/trial").files[0], "icon_blue.tga");
}

}  // namespace
}  // namespace md3::test
