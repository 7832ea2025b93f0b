// What an imported player looks like, and what it costs.
#include "md3/compile/reducing.h"
#include "md3/core/game_path.h"
#include "md3/export/import_output.h"
#include "md3/format/image_decoders.h"
#include "md3/format/image_sampling.h"
#include "md3/inspect/appearance.h"
#include "md3/inspect/memory_cost.h"
#include "tests/support/biped_maker.h"

#include <random>

namespace md3::test {
namespace {

Imported player_of(const SourceModel& source, Recipe recipe = {}) {
    recipe.source = "/no folder/a.glb";
    recipe.player = "trial";
    WatchList watch;
    Progress progress;
    return compile_import(source, recipe, watch, progress);
}

Model trial_part(const Imported& imported, std::string_view name) {
    return model_of(imported, fmt::format("models/players/trial/{}.md3", name));
}

/// Gives each mesh a material with an image of its own, made by `image_for` from the mesh's number.
SourceModel with_images(SourceModel source, const std::function<Image(std::uint8_t)>& image_for) {
    for (Mesh& mesh : source.meshes) {
        for (const vec3& position : mesh.positions)
            mesh.uvs.push_back(glm::clamp(vec2(position) / 2.0F + vec2(0.5F, 0), 0.05F, 0.95F));
        mesh.material = source.materials.size();
        source.materials.push_back({.name = fmt::format("m{}", mesh.material), .image = source.images.size()});
        source.images.push_back({source.materials.back().name, true,
                                 write_image(image_for(static_cast<std::uint8_t>(source.images.size())), "tga")});
    }
    return source;
}

std::vector<std::string> default_images(const std::map<std::string, Bytes>& files) {
    std::vector<std::string> names;
    for (const auto& [path, bytes] : files) {
        if (is_image_name(path) && file_name_of(path).starts_with("default_")) names.emplace_back(file_name_of(path));
    }
    return names;
}

TEST(Looks, APlayerFillsItsMemoryBudgetAndKeepsItsHeadWhole) {
    const SourceModel source = source_of_glb(biped_gltf({.sides = 90}).glb());
    const std::size_t whole_head = triangle_count(trial_part(player_of(source, {.triangles = 1000000}), "head"));
    for (const std::optional<float> budget : {std::optional<float>(), std::optional(5.0F)}) {
        const Imported imported = player_of(source, {.memory = budget});
        const float most = budget.value_or(12);
        EXPECT_THAT(mebibytes_of(memory_cost(load(imported)->main_figure)),
                    AllOf(testing::Le(0.95F * most), testing::Gt(0.8F * most)));
        // Only its rim and its cap, which it shares with the torso, may change.
        EXPECT_GT(triangle_count(trial_part(imported, "head")), whole_head / 2);
        EXPECT_LT(triangle_count(trial_part(imported, "upper_2")), triangle_count(trial_part(imported, "upper")) / 4);
        EXPECT_THAT(imported.warnings, IsEmpty());
    }
}

TEST(Looks, MoreFramesCostTrianglesButNeverMoveThePaint) {
    SourceModel source = source_of_glb(biped_gltf({.sides = 60}).glb());
    for (Mesh& mesh : source.meshes) {
        for (const vec3& position : mesh.positions) mesh.colours.emplace_back(position.y / 2, 0.3F, 0.1F, 1);
    }
    const Imported usual = player_of(source);
    const Imported longer =
        player_of(source, {.animation = {.rows = {{"LEGS_CLIMB", {.still_frames = 200, .is_extra = true}}}}});
    EXPECT_LE(mebibytes_of(memory_cost(load(longer)->main_figure)), 12);
    EXPECT_LT(triangle_count(trial_part(longer, "lower")), triangle_count(trial_part(usual, "lower")));
    ASSERT_THAT(default_images(usual.files), testing::IsSupersetOf({"default_baked.tga", "default_baked_head.tga"}));
    for (const std::string& name : default_images(usual.files))
        EXPECT_TRUE(longer.files.at("models/players/trial/" + name) == usual.files.at("models/players/trial/" + name))
            << name;
}

TEST(Looks, ManyImagesBecomeAFewPagesAndEachMeshKeepsItsColour) {
    const Imported imported = player_of(with_images(source_of_glb(biped_gltf().glb()), [](std::uint8_t i) {
        return blank_image(64, 64, {static_cast<std::uint8_t>(30 * i), 200, 0, 255});
    }));
    EXPECT_THAT(default_images(imported.files), testing::SizeIs(2));
    const auto loaded = load(imported);
    TexturedMeshes meshes;
    for (const Part& part : loaded->main_figure.parts) add_textured_part(meshes, part);
    std::set<long> reds;
    for (const ColourArea& seen : visible_colours(meshes)) reds.insert(std::lround(seen.colour.r * 255));
    EXPECT_THAT(reds, ElementsAre(0, 30, 60, 90, 120, 150, 180));
}

TEST(Looks, LargeImagesAreJpegsWithinTheBudgetUnlessAnEarlierImportWroteTgas) {
    std::mt19937 dice(1);
    Image grainy = blank_image(1024, 1024);
    for (Pixel& pixel : grainy.pixels) pixel = {static_cast<std::uint8_t>(90 + dice() % 8), 160, 60, 255};
    SourceModel source = with_images(source_of_glb(biped_gltf().glb()),
                                     [&](std::uint8_t i) { return i < 4 ? grainy : blank_image(1, 1); });
    for (Mesh& mesh : source.meshes) mesh.material = std::min<std::size_t>(mesh.material, 4);
    const Imported imported = player_of(source);
    std::int64_t texels = 0;
    for (const auto& [path, bytes] : imported.files) texels += is_image_name(path) ? pixels_by_header(bytes) : 0;
    EXPECT_LE(4 * texels, 24 << 20);
    EXPECT_THAT(default_images(imported.files), testing::Contains("default_m1.jpg"));
    for (const Finding& finding : check_import(imported.files, imported))
        EXPECT_EQ(finding.severity, Severity::note) << finding.message;

    const TempFolder folder;
    const Recipe recipe{.source = "/no folder/a.glb", .player = "trial", .folder = folder / ""};
    const FolderOutput earlier =
        folder_output_of({.files = {{"models/players/trial/default_m1.tga", plain_image(red)}}}, recipe);
    save_folder_output(earlier, plan_folder_output(earlier, Overwrite::own));
    EXPECT_THAT(default_images(folder_output_of(imported, recipe).files),
                AllOf(testing::IsSupersetOf({"default_m1.tga", "default_m2.jpg"}),
                      testing::Not(testing::Contains("default_m1.jpg"))));
}

TEST(Looks, AnImageInScatteredIslandsIsBakedOntoTheSimplerMesh) {
    constexpr std::uint32_t side = 48;
    Gltf gltf;
    gltf.add_sheet("sheet", side + 1);
    Mesh sheet = source_of_glb(gltf.glb()).meshes[0];
    // Each triangle has one texel to itself, and together they show a chessboard.
    Image image = blank_image(128, 64);
    std::vector<std::uint32_t> corners;
    std::vector<vec2> uvs;
    for (Triangle& triangle : sheet.triangles) {
        const glm::ivec2 square(
            (sheet.positions[triangle[0]] + sheet.positions[triangle[1]] + sheet.positions[triangle[2]]) * 4.0F);
        const int texel = static_cast<int>(corners.size() / 3);
        image.at(texel % 128, texel / 128) = (square.x + square.y) % 2 == 0 ? red : blue;
        uvs.resize(uvs.size() + 3, (vec2(glm::ivec2(texel % 128, texel / 128)) + 0.5F) / vec2(128, 64));
        for (std::uint32_t& corner : triangle)
            corners.push_back(std::exchange(corner, static_cast<std::uint32_t>(corners.size())));
    }
    keep_vertices(sheet, corners);
    sheet.uvs = uvs;
    sheet.material = sheet.node = 0;
    Paints paints{{{.image = 0}}};
    paints.add_image(image);
    MeshList meshes{sheet};
    EXPECT_LT(reduce_meshes(meshes, paints, {.budget = 200}), 0.1F);
    EXPECT_LE(meshes[0].triangles.size(), 200U);
    EXPECT_EQ(paints.materials[meshes[0].material].name, "baked");
}

TEST(Looks, VertexColoursUnderAnImageAreBakedAndMultiplyNoVertices) {
    Gltf gltf;
    const int texture = gltf.add_image(blank_image(2, 2, {255, 255, 0, 255}));
    const int material =
        gltf.add("materials", {{"pbrMetallicRoughness", {{"baseColorTexture", {{"index", texture}}}}}});
    const int colours = gltf.add_accessor(std::vector{vec3(1, 0, 1), vec3(0, 1, 1), vec3(0, 1, 1)}, "VEC3");
    Json& primitive = gltf.add_triangle("a");
    primitive["material"] = material;
    primitive["attributes"]["COLOR_0"] = colours;
    const Imported imported = import_gltf(gltf);
    const Surface surface = model_of(imported).surfaces.at(0);
    const Image page = read_with_stb(imported.files.at(std::string(surface.shaders[0].name.text())));
    ASSERT_EQ(surface.vertex_count(), 3U);
    for (std::size_t i = 0; i < 3; ++i) {
        const vec3 wanted = position_of(surface.vertices[i]) == vec3(0) ? vec3(1, 0, 0) : vec3(0, 1, 0);
        EXPECT_LT(glm::distance(vec3(sample_image(page, surface.uvs[i])), wanted), 0.15F) << i;
    }
}

TEST(Looks, TheTeamsLeaveTheHeadAloneAndThePlayerHasABot) {
    const Trial trial;
    const std::map<std::string, Bytes>& files = trial.imported.files;
    EXPECT_EQ(files.at("models/players/trial/head_red.skin"), files.at("models/players/trial/head_default.skin"));
    EXPECT_THAT(files.at("models/players/trial/upper_red.skin"), HasSubstr("/red_"));
    EXPECT_THAT(files.at("scripts/trial.bot"),
                HasSubstr("{\nname\ttrial\nmodel\ttrial/default\naifile\tbots/sarge_c.c\n}"));
}

TEST(Looks, FramesThatBlendingReproducesAreLeftOutUnlessTheRowIsKeyed) {
    Gltf gltf = biped_gltf();
    gltf.add_keys("Nod", node_named(gltf, "Head"), "rotation", {0, 2}, {0, 0, 0, 1, 0.2F, 0, 0, 0.98F});
    const auto gesture = [&](const std::string& more) {
        const Trial trial("row TORSO_GESTURE plays Nod\n" + more, gltf);
        EXPECT_EQ(trial.row("TORSO_GESTURE").frames.size(), 31U);
        const auto loaded = load(trial.imported);
        return *std::ranges::find(loaded->main_figure.animations, "TORSO_GESTURE", &Animation::name);
    };
    const Animation thinned = gesture("");
    EXPECT_EQ(thinned.count, 11);
    EXPECT_EQ(thinned.fps, 5);
    EXPECT_EQ(gesture("key TORSO_GESTURE 0.5 head turn 0 20 0").count, 31);
}

TEST(Looks, ABudgetThatRuinsThePlayerIsSaidToDoSo) {
    EXPECT_THAT(Trial("triangles 40").imported.warnings, testing::Contains(HasSubstr("not much like its source")));
}

}  // namespace
}  // namespace md3::test
