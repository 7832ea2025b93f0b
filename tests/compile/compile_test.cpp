#include <regex>

#include "md3/check/check.h"
#include "md3/format/image_decoders.h"
#include "tests/support/gltf_maker.h"

namespace md3::test {
namespace {

/// What `check` finds in it, less the notes.
std::vector<std::string> problems_in(const Imported& imported) {
    Cache cache;
    const auto loaded = load_scene({.outfit = imported.outfit}, cache, nullptr, source_of(imported.files));
    Loader loader(loaded->content, cache, {.pixels = false});
    std::vector<std::string> messages;
    for (const Finding& finding : check(loader, loaded->catalogue, loaded->main_figure.outfit)) {
        if (finding.severity != Severity::note) messages.push_back(finding.message);
    }
    return messages;
}

Pixel colour_at(const Imported& imported, const Surface& surface, std::size_t vertex) {
    const Image image = read_with_stb(imported.files.at(std::string(surface.shaders[0].name.text())));
    const glm::ivec2 at = surface.uvs[vertex] * vec2(image.width, image.height);
    return image.at(at.x, at.y);
}

Gltf with_material(const char* text, const Image& image) {
    Gltf gltf;
    gltf.add_triangle("face")["material"] = 0;
    gltf.add_image(image);
    gltf.add("materials", Json::parse(text));
    gltf.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
    return gltf;
}

TEST(Import, ALargeMeshIsSplitWithNoCrackInItsShading) {
    Gltf gltf;
    gltf.add_sheet("sheet", 70);
    const Imported imported = import_gltf(gltf);
    const Model model = model_of(imported);
    EXPECT_EQ(triangle_count(model), 2U * 69 * 69);
    EXPECT_THAT(model.surfaces.size(), AllOf(testing::Ge(5U), testing::Le(7U)));
    std::map<std::array<std::int16_t, 3>, std::uint16_t> normals;
    for (const Surface& surface : model.surfaces) {
        for (const PackedVertex& vertex : surface.vertices)
            ASSERT_EQ(normals.try_emplace(vertex.position, vertex.normal).first->second, vertex.normal);
    }
    EXPECT_THAT(problems_in(imported), IsEmpty());
    EXPECT_EQ(import_gltf(gltf).files, imported.files);
}

TEST(Import, AHardEdgeStaysHard) {
    Gltf gltf;
    gltf.add_mesh("corner", {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {{0, 1, 2}, {0, 2, 3}});
    const Surface surface = model_of(import_gltf(gltf)).surfaces.at(0);
    ASSERT_EQ(surface.vertex_count(), 6U);
    EXPECT_THAT(normal_of(surface.vertices[0]), IsNear(vec3(1, 0, 0), 0.03F));
    EXPECT_THAT(normal_of(surface.vertices[3]), IsNear(vec3(0, 1, 0), 0.03F));
}

TEST(Import, ABudgetAndDetailLevelsKeepTheShape) {
    Gltf gltf;
    gltf.add_sheet("sheet", 40);
    const Imported imported = import_gltf(gltf, {.triangles = 400, .detail_levels = true});
    for (const auto& [path, most] :
         {std::pair{"models/a.md3", 400U}, {"models/a_1.md3", 200U}, {"models/a_2.md3", 100U}}) {
        const Model model = model_of(imported, path);
        EXPECT_THAT(triangle_count(model), AllOf(testing::Le(most), testing::Gt(most / 2))) << path;
        EXPECT_THAT(model.frames[0].bounds.size(), IsNear(vec3(6.4, 32, 32), 0.3F)) << path;
    }
    EXPECT_THAT(problems_in(imported), IsEmpty());
}

TEST(Import, PastTheFormatsReachItNamesAScaleThatFits) {
    Gltf gltf;
    gltf.add_triangle("face");
    gltf.add_keys("away", 0, "translation", {0, 1}, {0, 0, 0, 0, 0, 40});
    EXPECT_THAT(error_of([&] { import_gltf(gltf); }),
                AllOf(HasSubstr("a.glb: it reaches 1280 units"), HasSubstr("A scale of 12 would fit")));
    EXPECT_NEAR(points_of(model_of(import_gltf(gltf, {.scale = 12})), 15)[0].x, 480, 0.02);
}

TEST(Import, NodesBecomeMovingTagsAndNeedNoMesh) {
    Gltf gltf;
    gltf.add("nodes", {{"name", "Tag_Flash.001"}, {"scale", {3, 3, -3}}});
    gltf.add("nodes", {{"name", "Hand.R"}, {"rotation", {0, 0.7071068, 0, 0.7071068}}});
    gltf.add("nodes", {{"name", "tag_unwanted"}});
    gltf.add_keys("lift", 1, "translation", {0, 1}, {0, 0, 0, 0, 1, 0});
    const Imported imported = import_gltf(gltf, {.tags = {{"Hand.R", "tag_weapon"}, {"tag_unwanted", ""}}});
    const Model model = model_of(imported);
    EXPECT_THAT(tag_names(model), ElementsAre("tag_flash", "tag_weapon"));
    EXPECT_THAT(find_tag(model, 15, "tag_weapon")->transform.origin, IsNear(vec3(0, 0, 32), 0.001F));
    EXPECT_THAT(find_tag(model, 15, "tag_weapon")->transform.axes[0], IsNear(vec3(0, 1, 0), 0.001F));
    EXPECT_THAT(problems_in(imported), IsEmpty());
}

TEST(Import, ClipsThatDoNotFitAreNamed) {
    Gltf gltf;
    gltf.add_triangle("face");
    for (const auto& [name, seconds] : {std::pair{"long", 60.0F}, {"longer", 61.0F}, {"short", 1.0F}})
        gltf.add_keys(name, 0, "translation", {0, seconds}, {0, 0, 0, 0, 0, 1});
    const Imported imported = import_gltf(gltf);
    EXPECT_EQ(model_of(imported).frame_count(), 901 + 16);
    EXPECT_THAT(imported.warnings, ElementsAre("1 clip is left out, since only 1024 frames fit: longer"));
}

TEST(Import, AnyNamesComeOutLegalUniqueAndShort) {
    Gltf gltf;
    const std::string long_name(200, 'x');
    for (const std::string& name : {std::string("eye_l"), std::string("eye_r"), std::string("../Eye L"),
                                    std::string("眼"), std::string(), long_name + 'a', long_name + 'b'}) {
        const int texture = gltf.add_image(blank_image(2, 2, {9, 9, 9, 255}));
        const int material = gltf.add(
            "materials", {{"name", name}, {"pbrMetallicRoughness", {{"baseColorTexture", {{"index", texture}}}}}});
        gltf.add_triangle(name)["material"] = material;
    }
    const Imported imported =
        import_gltf(gltf, {.model = "models/mapobjects/a_rather_long_folder/and_a_long_name.md3"});
    std::set<std::string> names;
    for (const Surface& surface : model_of(imported, imported.outfit.model.name).surfaces)
        names.insert(skin_name_of(surface));
    EXPECT_EQ(names.size(), 7U);
    EXPECT_EQ(imported.files.size(), 8U);
    for (const auto& [path, bytes] : imported.files)
        EXPECT_TRUE(std::regex_match(path, std::regex("models/[a-z0-9_/-]{1,52}\\.(md3|tga)"))) << path;
    EXPECT_THAT(problems_in(imported), IsEmpty());
}

TEST(Import, ColoursOfMaterialsAndOfWholeTrianglesShareOnePageAndOneSurface) {
    Gltf gltf;
    gltf.add_mesh("plain", {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}})["material"] = 0;
    const int colours = gltf.add_accessor(std::vector(3, vec3(1, 0, 0)), "VEC3");
    Json& coloured = gltf.add_triangle("coloured");
    coloured["attributes"]["COLOR_0"] = colours;
    coloured["material"] = 1;
    gltf.json["materials"] =
        Json::parse(R"([{"pbrMetallicRoughness": {"baseColorFactor": [0.2159, 1, 0, 1]}}, {"name": "white"}])");
    const Imported imported = import_gltf(gltf);
    const Model model = model_of(imported);
    ASSERT_EQ(model.surfaces.size(), 1U);
    EXPECT_THAT(colour_at(imported, model.surfaces[0], 1), ElementsAre(128, 255, 0, 255));
    EXPECT_THAT(colour_at(imported, model.surfaces[0], 3), ElementsAre(255, 0, 0, 255));
    EXPECT_THAT(problems_in(imported), IsEmpty());
}

TEST(Import, OnlyAMaterialThatNeedsAScriptGetsOne) {
    const Image faint = blank_image(100, 30, {200, 100, 50, 100});
    const Imported plain = import_gltf(with_material(R"({"name": "skin"})", faint));
    EXPECT_FALSE(plain.files.contains(plain.script));
    const Image written = read_with_stb(plain.files.at("models/a_skin.tga"));
    EXPECT_EQ(glm::ivec2(written.width, written.height), glm::ivec2(128, 32));
    EXPECT_THAT(written.at(5, 5), ElementsAre(200, 100, 50, 255));

    for (const auto& [material, words] :
         {std::pair{R"({"alphaMode": "MASK"})", "alphaFunc GE128"},
          {R"({"alphaMode": "BLEND"})", "blendFunc blend"},
          {R"({"doubleSided": true})", "cull none"},
          {R"({"extensions": {"KHR_materials_unlit": {}}})", "rgbGen identityLighting"},
          {R"({"emissiveFactor": [1, 0, 0]})", "const ( 1.000 0.000 0.000 )"},
          {R"({"emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 1}})", "blendFunc add"}}) {
        Gltf gltf = with_material(material, faint);
        gltf.add_image(blank_image(2, 2, blue));
        const Imported imported = import_gltf(gltf);
        EXPECT_THAT(imported.files.at(imported.script), HasSubstr(words));
        EXPECT_THAT(problems_in(imported), IsEmpty()) << material;
    }
}

TEST(Import, AnImageIsFoundByItsNameOrPickedOrDoneWithout) {
    Gltf gltf = with_material(R"({"name": "skin"})", blank_image(1, 1));
    gltf.json["images"][0] = {{"uri", R"(C:\Users\someone\My%20Fur.PNG)"}};
    const TempFolder folder(Files{{"more/other.tga", plain_image({0, 0, 255, 255})}});
    const auto colour = [&](const Recipe& recipe) {
        const Imported imported = import_gltf(gltf, recipe);
        return colour_at(imported, model_of(imported).surfaces[0], 0);
    };
    const Imported without = import_gltf(gltf, {.source = folder / "a.glb"});
    EXPECT_THAT(without.warnings, ElementsAre(HasSubstr("My Fur.PNG': it is not beside a.glb")));
    EXPECT_THAT(problems_in(without), IsEmpty());
    EXPECT_THAT(
        colour({.source = folder / "a.glb", .images = {{without.images.missing.at(0), folder / "more/other.tga"}}}),
        ElementsAre(0, 0, 255, 255));
    folder.write({{"textures/my fur.png", plain_image({255, 0, 0, 255}, "png")}});
    EXPECT_THAT(colour({.source = folder / "a.glb"}), ElementsAre(255, 0, 0, 255));
}

}  // namespace
}  // namespace md3::test
