// What a glTF's materials mean, and where its images are looked for.
#include "md3/format/image_decoders.h"
#include "tests/support/gltf_maker.h"

namespace md3::test {
namespace {

/// A triangle for each image's path.
Gltf wearing_files(const std::vector<std::string>& paths) {
    Gltf gltf;
    for (const std::string& path : paths) {
        const int texture = gltf.add("textures", {{"source", gltf.add("images", {{"uri", path}})}});
        const int material =
            gltf.add("materials", {{"pbrMetallicRoughness", {{"baseColorTexture", {{"index", texture}}}}}});
        gltf.add_triangle(path)["material"] = material;
    }
    return gltf;
}

Gltf wearing(const char* material, const Image& image = blank_image(2, 2, red)) {
    Gltf gltf;
    gltf.add_image(image);
    gltf.add("materials", {{"name", "m"}, {"pbrMetallicRoughness", {{"baseColorTexture", {{"index", 0}}}}}});
    gltf.json["materials"][0].update(Json::parse(material));
    gltf.add_triangle("a")["material"] = 0;
    return gltf;
}

void set_attribute(Gltf& gltf, const char* name, int accessor) {
    gltf.json["meshes"][0]["primitives"][0]["attributes"][name] = accessor;
}

std::vector<Pixel> colours_of(const Imported& imported) {
    std::vector<Pixel> colours;
    for (const Surface& surface : model_of(imported).surfaces)
        colours.push_back(read_with_stb(imported.files.at(std::string(surface.shaders[0].name.text()))).pixels[0]);
    return colours;
}

std::string script_of(const Gltf& gltf) {
    Imported imported = import_gltf(gltf);
    return imported.files[imported.script];
}

TEST(ImportedImages, TheLongestTailOfAPathWinsAndEachGuessIsReported) {
    const TempFolder folder(
        {{"Head/diffuse.png", plain_image(red, "png")}, {"body/Diffuse.PNG", plain_image(blue, "png")}});
    const Imported imported = import_gltf(
        wearing_files({R"(C:\work\head\diffuse.png)", R"(C:\work\body\diffuse.png)", R"(C:\work\hat\diffuse.png)"}),
        {.source = folder / "a.glb"});
    EXPECT_THAT(colours_of(imported), ElementsAre(red, blue, testing::_));
    EXPECT_THAT(imported.warnings,
                ElementsAre(HasSubstr("Head/diffuse.png"), HasSubstr("body/Diffuse.PNG"), HasSubstr("goes without")));
    EXPECT_THAT(imported.images.missing, ElementsAre(HasSubstr("hat")));
}

TEST(ImportedImages, TwoMayNameOneFileInADownloadsFolderOfTextures) {
    const TempFolder folder({{"source/a.glb", ""}, {"textures/a.png", plain_image(red, "png")}});
    const Imported imported =
        import_gltf(wearing_files({"../textures/a.png", "../textures/a.png"}), {.source = folder / "source/a.glb"});
    EXPECT_THAT(colours_of(imported), ElementsAre(red));
    EXPECT_THAT(imported.warnings, IsEmpty());
}

TEST(ImportedImages, OnlyAGameWithoutTheOriginalEngineGetsTheLargestSize) {
    const Gltf gltf = wearing("{}", blank_image(2048, 2048, red));
    EXPECT_EQ(read_with_stb(import_gltf(gltf).files.at("models/am.tga")).height, 1024);
    EXPECT_EQ(read_with_stb(import_gltf(gltf, {.game = "wop"}).files.at("models/am.tga")).height, 2048);
}

TEST(ImportedMaterials, MToonIgnoresVertexColoursAndOtherUnlitOnesDoNotGlow) {
    Gltf toon =
        wearing(R"({"extensions": {"KHR_materials_unlit": {}, "VRMC_materials_mtoon": {"specVersion": "1.0"}}})");
    set_attribute(toon, "COLOR_0", toon.add_accessor(std::vector(3, vec3(0)), "VEC3"));
    EXPECT_THAT(colours_of(import_gltf(toon)), ElementsAre(red));
    EXPECT_THAT(script_of(wearing(R"({"emissiveFactor": [1, 1, 1], "extensions": {"KHR_materials_unlit": {}}})")),
                testing::Not(HasSubstr("blendFunc add")));
}

TEST(ImportedMaterials, ADiffuseImageHasItsOwnCoordinatesAndTransform) {
    Gltf gltf = wearing(R"({"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseTexture":
        {"index": 0, "texCoord": 1, "extensions": {"KHR_texture_transform": {"offset": [0.25, 0]}}}}}})");
    set_attribute(gltf, "TEXCOORD_1", gltf.add_accessor(std::vector(3, vec2(0.5F)), "VEC2"));
    EXPECT_THAT(model_of(import_gltf(gltf)).surfaces[0].uvs, testing::Each(vec2(0.75F, 0.5F)));
}

TEST(ImportedMaterials, AnImageIsClampedByTheAxisAlongWhichTheMeshLeavesIt) {
    for (const auto& [corner, is_clamped] : {std::pair(vec2(2, 0), true), {vec2(0, 2), false}}) {
        Gltf gltf = wearing("{}");
        gltf.json["textures"][0]["sampler"] = gltf.add("samplers", {{"wrapS", 33071}, {"wrapT", 10497}});
        set_attribute(gltf, "TEXCOORD_0", gltf.add_accessor(std::vector{vec2(0), vec2(1), corner}, "VEC2"));
        EXPECT_EQ(script_of(gltf).find("clampmap") != std::string::npos, is_clamped);
    }
}

TEST(ImportedMaterials, WhatIsAllButOpaqueHidesWhatIsBlendedBehindIt) {
    EXPECT_THAT(script_of(wearing(R"({"alphaMode": "BLEND"})", blank_image(2, 2, {255, 0, 0, 250}))),
                HasSubstr("alphaFunc GE128\n\t\tblendFunc blend\n\t\tdepthWrite"));
}

TEST(ImportedMaterials, GlowThatRepeatsTheImageIsDroppedOrIsItsOnlyColour) {
    const char* glow = R"({"emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0}})";
    EXPECT_EQ(script_of(wearing(glow)), "");
    Gltf black = wearing(glow);
    black.json["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"] = {0, 0, 0, 1};
    EXPECT_THAT(script_of(black), AllOf(HasSubstr("identityLighting"), testing::Not(HasSubstr("blendFunc add"))));
    EXPECT_THAT(colours_of(import_gltf(black)), ElementsAre(red));
}

TEST(ImportedImages, ALikelyOneBesideTheModelIsTakenButNoPhotographOrNormalMap) {
    const Bytes photograph = write_image(blank_image(6, 4, blue), "png");
    const auto colours = [&](const Gltf& gltf, const std::string& name) {
        const TempFolder folder(
            {{name, plain_image(red, "png")}, {"holiday.png", photograph}, {"a_normal.png", plain_image(blue, "png")}});
        const Imported imported = import_gltf(gltf, {.source = folder / "a.glb"});
        EXPECT_EQ(colours_of(imported)[0] == red,
                  join(imported.warnings, " ").find("so it takes") != std::string::npos);
        return colours_of(imported)[0];
    };
    EXPECT_EQ(colours(wearing_files({"old.psd"}), "new.png"), red);
    EXPECT_EQ(colours(wearing_files({"old.psd", "other.png"}), "old.png"), red);
    EXPECT_THAT(colours(wearing_files({"old.psd"}), "notes.txt"), AllOf(testing::Ne(red), testing::Ne(blue)));
    Gltf bare;
    bare.add_triangle("a");
    EXPECT_EQ(colours(bare, "textures/Diffuse.png"), red);
    EXPECT_NE(colours(bare, "avatar.png"), red);
}

TEST(ImportedImages, TheUserCanGiveOneToAnyMaterial) {
    const TempFolder folder({{"mine.png", plain_image(red, "png")}});
    Gltf gltf;
    const int material =
        gltf.add("materials", {{"name", "Coat"}, {"pbrMetallicRoughness", {{"baseColorFactor", {0, 0, 1, 1}}}}});
    gltf.add_triangle("a")["material"] = material;
    const Imported imported =
        import_gltf(gltf, {.source = folder / "a.glb", .images = {{"Coat", folder / "mine.png"}}});
    EXPECT_THAT(colours_of(imported), ElementsAre(red));
    EXPECT_THAT(imported.warnings, IsEmpty());
}

}  // namespace
}  // namespace md3::test
