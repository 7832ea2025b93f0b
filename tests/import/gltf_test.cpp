#include "md3/import/source_bytes.h"
#include "tests/support/gltf_maker.h"

namespace md3::test {
namespace {

// A glTF's (x, y, z) metres are the game's 32 (z, x, y).
auto is_at(float x, float y, float z) {
    return IsNear(32.0F * vec3(z, x, y), 0.02F);
}

Gltf one_triangle() {
    Gltf gltf;
    gltf.add_triangle("face");
    return gltf;
}

Json& primitive_in(Gltf& gltf) {
    return gltf.json["meshes"][0]["primitives"][0];
}

/// The side of its first triangle that the game shows.
vec3 front_of(const Model& model) {
    const std::vector<vec3> points = points_of(model);
    const auto [a, b, c] = model.surfaces[0].triangles[0];
    return glm::normalize(glm::cross(points[c] - points[a], points[b] - points[a]));
}

TEST(GltfImport, ATriangleArrivesFacingAheadAt32UnitsAMetre) {
    const Model model = model_of(import_gltf(one_triangle()));
    EXPECT_THAT(points_of(model), ElementsAre(is_at(0, 0, 0), is_at(1, 0, 0), is_at(0, 1, 0)));
    EXPECT_THAT(front_of(model), IsNear(vec3(1, 0, 0), 0.01F));
    EXPECT_THAT(normal_of(model.surfaces[0].vertices[0]), IsNear(vec3(1, 0, 0), 0.03F));
    EXPECT_THAT(model.frames[0].bounds.maximum, is_at(1, 1, 0));
}

TEST(GltfImport, AVrmOfVersion0AndTheRecipeTurnIt) {
    Gltf vrm = one_triangle();
    vrm.json["extensions"]["VRM"]["specVersion"] = "0.0";
    EXPECT_THAT(front_of(model_of(import_gltf(vrm))), IsNear(vec3(-1, 0, 0), 0.01F));
    const Model lying = model_of(import_gltf(one_triangle(), {.scale = 2, .up = Direction::z, .offset = {0, 0, 5}}));
    EXPECT_THAT(front_of(lying), IsNear(vec3(0, 0, 1), 0.01F));
    EXPECT_THAT(points_of(lying)[2], IsNear(vec3(-2, 0, 5), 0.01F));
}

TEST(GltfImport, AMirroredNodeKeepsItsOutside) {
    Gltf gltf = one_triangle();
    gltf.json["nodes"][0]["scale"] = {-1, 1, 1};
    const Model model = model_of(import_gltf(gltf));
    EXPECT_THAT(points_of(model), testing::Contains(is_at(-1, 0, 0)));
    EXPECT_THAT(front_of(model), IsNear(vec3(1, 0, 0), 0.01F));
    EXPECT_THAT(normal_of(model.surfaces[0].vertices[0]), IsNear(vec3(1, 0, 0), 0.03F));
}

TEST(GltfImport, QuantisedInterleavedAndSparseNumbersAreRead) {
    Gltf gltf = one_triangle();
    const int stored = gltf.add_accessor<std::int16_t>({0, 0, 0, 99, 32767, 0, 0, 99, 0, -32768, 0, 99}, "VEC3", 5122);
    gltf.json["bufferViews"].back()["byteStride"] = 8;
    Json& accessor = gltf.json["accessors"].back();
    accessor.update({{"count", 3}, {"normalized", true}});
    accessor["sparse"] = {{"count", 1},
                          {"indices", {{"bufferView", gltf.add_view(Bytes(1, '\0'))}, {"componentType", 5121}}},
                          {"values", {{"bufferView", gltf.add_view(Bytes("\0\0\0\0\0\x40", 6))}}}};
    primitive_in(gltf)["attributes"]["POSITION"] = stored;
    gltf.json["extensionsRequired"] = {"KHR_mesh_quantization"};
    EXPECT_THAT(points_of(model_of(import_gltf(gltf))),
                ElementsAre(is_at(0, 0, 0.5F), is_at(1, 0, 0), is_at(0, -1, 0)));
}

TEST(GltfImport, EachKindOfKeyIsSampledAsTheSpecificationSays) {
    Gltf gltf = one_triangle();
    gltf.add_keys("Rig|Linear", 0, "translation", {0, 1}, {0, 0, 0, 4, 0, 0});
    gltf.add_keys("step", 0, "translation", {0, 0.5F, 1}, {0, 0, 0, 4, 0, 0, 8, 0, 0}, "STEP");
    gltf.add_keys("cubic", 0, "translation", {0, 1}, {9, 9, 9, 0, 0, 0, 0, 8, 0, 0, 0, 0, 4, 0, 0, 9, 9, 9},
                  "CUBICSPLINE");
    gltf.add_keys("turn", 0, "rotation", {0, 1}, {0, 0, 0, 1, 0, 0, 0.8660254F, 0.5F});
    const Imported imported = import_gltf(gltf, {.fps = 4});
    const Model model = model_of(imported);
    ASSERT_EQ(model.frame_count(), 20);
    EXPECT_THAT(points_of(model, 1)[0], is_at(1, 0, 0));
    EXPECT_THAT(points_of(model, 6)[0], is_at(0, 0, 0));
    EXPECT_THAT(points_of(model, 7)[0], is_at(4, 0, 0));
    EXPECT_THAT(points_of(model, 11)[0], is_at(0.625F, 1.125F, 0));
    EXPECT_THAT(points_of(model, 16)[1], is_at(0.8660254F, 0.5F, 0));
    EXPECT_EQ(model.frames[1].name.text(), "linear_01");
    EXPECT_EQ(imported.clips[2].first, 10);
    EXPECT_THAT(points_of(model_of(import_gltf(gltf, {.clips = {{"STEP", "linear"}}, .fps = 4})), 6)[0],
                is_at(1, 0, 0));
}

TEST(GltfImport, MorphTargetsMoveVerticesAndTurnTheirNormals) {
    Gltf gltf = one_triangle();
    const int target = gltf.add_accessor<vec3>({{0, 0, 0}, {0, 0, 0}, {0, -1, -1}}, "VEC3");
    primitive_in(gltf)["targets"].push_back({{"POSITION", target}});
    gltf.add_keys("tip", 0, "weights", {0, 1}, {0, 1});
    const Model model = model_of(import_gltf(gltf, {.fps = 2}));
    EXPECT_THAT(points_of(model, 1)[2], is_at(0, 0.5F, -0.5F));
    EXPECT_THAT(normal_of(model.surfaces[0].frame(2)[0]), IsNear(vec3(0, 0, 1), 0.03F));
}

TEST(GltfImport, AVertexFollowsMoreThanFourJointsAndNotItsOwnNode) {
    Gltf gltf = one_triangle();
    for (int i = 0; i < 8; ++i) gltf.add("nodes", {{"translation", {0, 0, i}}});
    gltf.add("skins", {{"joints", {1, 2, 3, 4, 5, 6, 7, 8}}});
    gltf.json["nodes"][0].update({{"skin", 0}, {"translation", {5, 5, 5}}});
    const int weights = gltf.add_accessor(std::vector<float>(12, 0.125F), "VEC4");
    const int first = gltf.add_accessor<std::uint8_t>({0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3}, "VEC4", 5121);
    const int second = gltf.add_accessor<std::uint8_t>({4, 5, 6, 7, 4, 5, 6, 7, 4, 5, 6, 7}, "VEC4", 5121);
    primitive_in(gltf)["attributes"].update(
        {{"JOINTS_0", first}, {"JOINTS_1", second}, {"WEIGHTS_0", weights}, {"WEIGHTS_1", weights}});
    EXPECT_THAT(points_of(model_of(import_gltf(gltf)))[1], is_at(1, 0, 3.5F));
}

TEST(GltfImport, ATextureTransformIsBakedIntoTheCoordinates) {
    Gltf gltf = one_triangle();
    Json use{{"index", gltf.add_image(blank_image(4, 4, {1, 2, 3, 255}))}};
    use["extensions"]["KHR_texture_transform"] = {{"offset", {0.25, 0.5}}, {"scale", {0.5, 0.25}}};
    gltf.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = use;
    primitive_in(gltf)["material"] = 0;
    EXPECT_THAT(model_of(import_gltf(gltf)).surfaces[0].uvs,
                ElementsAre(vec2(0.25, 0.5), vec2(0.75, 0.5), vec2(0.25, 0.75)));
}

TEST(GltfImport, ASkinThatLeavesItsWindingToAMirroredNodeFacesOutward) {
    Gltf gltf = one_triangle();
    const Triangle unmirrored = model_of(import_gltf(gltf)).surfaces[0].triangles[0];
    gltf.add("nodes", {{"name", "joint"}});
    gltf.add("skins", {{"joints", {1}}});
    gltf.json["nodes"][0].update({{"skin", 0}, {"scale", {-1, 1, 1}}});
    const int joints = gltf.add_accessor(std::vector<std::uint8_t>(12), "VEC4", 5121);
    const int weights = gltf.add_accessor(std::vector(3, vec4(1, 0, 0, 0)), "VEC4");
    const int reversed = gltf.add_accessor<std::uint8_t>({0, 2, 1}, "SCALAR", 5121);
    primitive_in(gltf)["attributes"].update({{"JOINTS_0", joints}, {"WEIGHTS_0", weights}});
    primitive_in(gltf)["indices"] = reversed;
    const Model model = model_of(import_gltf(gltf));
    EXPECT_EQ(model.surfaces[0].triangles[0], unmirrored);
    EXPECT_THAT(points_of(model), ElementsAre(is_at(0, 0, 0), is_at(1, 0, 0), is_at(0, 1, 0)));
}

TEST(GltfImport, AClipThatStartsLateStartsAtItsFirstKey) {
    Gltf gltf = one_triangle();
    gltf.add_keys("late", 0, "translation", {10, 11}, {0, 0, 0, 4, 0, 0});
    const Model model = model_of(import_gltf(gltf, {.fps = 4}));
    ASSERT_EQ(model.frame_count(), 5);
    EXPECT_THAT(points_of(model, 1)[0], is_at(1, 0, 0));
}

TEST(GltfImport, ABadClipOrChannelIsLeftOutWithAWordAndTheRestIsTaken) {
    Gltf gltf = one_triangle();
    gltf.add_keys("backward", 0, "translation", {1, 0}, {0, 0, 0, 4, 0, 0});
    gltf.add_keys("stray", 7, "translation", {0, 1}, {0, 0, 0, 4, 0, 0});
    gltf.add_keys("good", 0, "translation", {0, 1}, {0, 0, 0, 4, 0, 0});
    gltf.add_keys("good", 0, "pointer", {0, 1}, {0, 1});
    const Imported imported = import_gltf(gltf);
    EXPECT_THAT(imported.clips, ElementsAre(testing::Field(&Animation::name, "good")));
    EXPECT_THAT(imported.warnings,
                testing::UnorderedElementsAre(HasSubstr("'backward' is left out"), HasSubstr("'stray' is left out"),
                                              HasSubstr("moves no node")));
}

TEST(GltfImport, TheReadersAnswerIsNotTrusted) {
    ReaderAnswer answer{.model = source_of_glb(one_triangle().glb())};
    EXPECT_EQ(read_reader_answer(write_reader_answer(answer)).model.meshes.size(), 1);
    answer.model.meshes[0].triangles[0][0] = 99;
    EXPECT_THAT(error_of([&] { read_reader_answer(write_reader_answer(answer)); }), HasSubstr("vertex 99"));
}

TEST(GltfImport, BadInputIsRefusedWithItsPlaceAndCause) {
    const std::vector<std::array<const char*, 3>> cases{
        {"/nodes/0/children", "[0]", "cycle"},
        {"/nodes/0/mesh", "7", "mesh 7, and there are only 1"},
        {"/nodes/0/children", "[9]", "node 'face': it names node 9"},
        {"/accessors/2/count", "2", "mesh 'face'"},
        {"/accessors/2/count", "50", "accessor 2: its 50 elements reach past the end"},
        {"/accessors/2/count", "2000001", "limit for an import is 2000000"},
        {"/bufferViews/2/byteLength", "9999", "past the end of its buffer"},
        {"/extensionsRequired", R"(["ACME_mesh_compression"])", "without compression"},
        {"/buffers", R"([{"uri": "gone.bin", "byteLength": 4}])", "gone.bin is missing"},
        {"/buffers", R"([{"uri": "https://example.org/a.bin", "byteLength": 4}])", "fetches nothing"},
        {"/buffers", R"([{"uri": "../a.bin", "byteLength": 4}])", "outside its own folder"},
        {"/nodes", "[{}]", "no mesh and no tag"},
    };
    for (const auto& [place, value, cause] : cases) {
        Gltf gltf = one_triangle();
        gltf.json[Json::json_pointer(place)] = Json::parse(value);
        EXPECT_THAT(error_of([&] { import_gltf(gltf); }), HasSubstr(cause)) << place << " = " << value;
    }
    Gltf gltf;
    gltf.add_mesh("lost", {{0, 0, 0}, {1, NAN, 0}, {0, 1, 0}}, {{0, 1, 2}});
    EXPECT_THAT(error_of([&] { import_gltf(gltf); }), HasSubstr("mesh 'lost': position 1 is not a finite number"));
    EXPECT_THAT(error_of([&] { source_of_glb(gltf.glb().substr(0, 100)); }), HasSubstr("cut short after 100"));
}

}  // namespace
}  // namespace md3::test
