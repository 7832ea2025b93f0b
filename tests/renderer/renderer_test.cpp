#include "renderer/renderer.h"

#include "md3/format/model_meshes.h"
#include "md3/scene/posing.h"
#include "md3/view/posed_scene.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

std::size_t passes_for(const std::vector<std::string>& stages) {
    std::string text = "name\n{\n";
    for (const std::string& stage : stages) text += "{\nmap a\n" + stage + "\n}\n";
    const Script script = read_script(text + "}");
    return renderer::plan_passes(
               read_shading(script, script.entries[0], [](const ImageRequest&) { return true; }).shading)
        .size();
}

TEST(Passes, StagesShareAPassWhereThePictureIsTheSame) {
    EXPECT_EQ(passes_for({"rgbGen lightingDiffuse", "blendFunc add", "blendFunc blend", "blendFunc filter"}), 1);
    EXPECT_EQ(passes_for({"alphaFunc GE128", "blendFunc add\ndepthFunc equal"}), 1);
    EXPECT_EQ(passes_for({"alphaFunc GE128", "blendFunc add"}), 2) << "the second also draws in the first's holes";
    EXPECT_EQ(passes_for({"blendFunc add", "blendFunc GL_SRC_ALPHA GL_ONE", "blendFunc add"}), 1);
    EXPECT_EQ(passes_for({"blendFunc blend", "blendFunc blend"}), 2);
}

struct Drawing : testing::Test {
    renderer::GlWindow window = renderer::GlWindow::headless();
    renderer::Renderer drawer;

    void TearDown() override { EXPECT_EQ(glGetError(), GL_NO_ERROR); }
};

TEST_F(Drawing, TheShaderPosesVerticesAsTheCpuDoes) {
    const auto loaded = load(samples(), {.model = read_model_ref("rivet"), .weapon = read_model_ref("spinner")});
    const View view{.stance = {.legs = "run", .torso = "attack", .time = 137, .look = {40, -20}}};
    const Scene scene = pose_scene(*loaded, {}, poser_for(view.stance), camera_for(*loaded, view, 1), 1, 0).scene;
    constexpr int side = 48;
    const Image picture = drawer.picture(scene, {side, side}, {1}, true);
    int covered = 0;
    int disagreeing = 0;
    for (int y = 0; y < side; ++y) {
        for (int x = side / 4; x < side * 3 / 4; ++x) {
            const bool hit = pick(scene, ray_through(scene.camera, 1, (vec2(x, y) + 0.5F) / float{side})).has_value();
            covered += hit ? 1 : 0;
            disagreeing += hit != (picture.at(x, y)[3] > 0) ? 1 : 0;
        }
    }
    EXPECT_GT(covered, 200);
    EXPECT_LE(disagreeing, 2);
}

TEST_F(Drawing, APictureInTilesHasNoSeams) {
    const auto loaded = load(tiny_game());
    const Scene scene = pose_scene(*loaded, {}, poser_for({}), camera_at({20, 0, 34}, {0, 0, 34}, 0.025F), 1, 0).scene;
    const Image wide = drawer.picture(scene, {4200, 2}, {1}, true);
    const auto is_covered = [](const Pixel& pixel) { return pixel[3] == 255; };
    const std::span<const Pixel> row = std::span(wide.pixels).first(4200);
    const auto left = std::ranges::find_if(row, is_covered) - row.begin();
    // The legs' triangle is 8 wide at this height, and the view 18.3.
    EXPECT_NEAR(static_cast<double>(left), 2100 * (1 - 8 / 18.326), 3);
    EXPECT_NEAR(static_cast<double>(std::ranges::count_if(row, is_covered)), static_cast<double>(4200 - 2 * left), 2);
}

TEST_F(Drawing, ATransparentPictureWorksOutCoverageFromBlending) {
    const auto loaded = load(tiny_game({{"/scripts/a.shader",
                                         "models/players/tiny/body\n{\n{\nmap $whiteimage\nrgbGen const ( 1 0 0 "
                                         ")\nalphaGen const 0.5\nblendFunc blend\n}\n}"}}));
    const Image picture =
        drawer.picture(pose_scene(*loaded, {}, poser_for({}), camera_at({40, 0, 33}, {0, 0, 33}, 35), 1, 0).scene,
                       {33, 33}, {1}, true);
    EXPECT_EQ(picture.at(16, 16), (Pixel{255, 0, 0, 127}));
    EXPECT_EQ(picture.at(0, 0)[3], 0);
}

TEST_F(Drawing, AFramePastAMillionVerticesIsDrawnAsAnEarlyOne) {
    Model model = triangle_model("many", 1);
    Surface& surface = model.surfaces[0];
    const std::vector<PackedVertex> triangle = surface.vertices;
    surface.uvs.resize(1100);
    model.frames.resize(1000);
    surface.vertices.assign(surface.uvs.size() * model.frames.size(), {});
    std::ranges::copy(triangle, surface.vertices.begin());
    std::ranges::copy(triangle, surface.vertices.end() - 1100);
    const auto picture = [&, mesh = meshes_of(std::make_shared<const Model>(model))](int frame) {
        Scene scene{
            .instances = {{mesh, {{0, std::make_shared<const Material>(default_material())}}, {frame, frame, 1}}}};
        scene.camera = camera_at({30, 0, 4}, {0, 0, 4}, 35);
        return drawer.picture(scene, {16, 16}, {1}, true);
    };
    EXPECT_EQ(picture(999), picture(0));
    EXPECT_NE(picture(998), picture(0));
}

/// A white triangle that faces +x, around that point.
Instance lit_triangle(const vec3& centre, const Light& light) {
    const Mesh mesh{.triangles = {{0, 1, 2}},
                    .positions = {centre + vec3(0, -4, -4), centre + vec3(0, 4, -4), centre + vec3(0, 0, 4)},
                    .normals = std::vector(3, vec3(1, 0, 0)),
                    .uvs = std::vector(3, vec2(0))};
    return {.meshes = std::make_shared<const MeshList>(1, mesh),
            .surfaces = {{0, std::make_shared<const Material>(lit_material({}))}},
            .light = light};
}

TEST_F(Drawing, AMeshWithoutFramesMayLieFarOutAndEachInstanceHasItsOwnLight) {
    const vec3 far(-3000.25F, 5000.5F, 0);
    Scene scene{.instances = {lit_triangle(far - vec3(0, 5, 0), {.ambient = vec3(40), .directed = vec3(0)}),
                              lit_triangle(far + vec3(0, 5, 0),
                                           {.ambient = vec3(40), .directed = vec3(160), .yaw = 0, .elevation = 0})}};
    scene.camera = camera_at(far + vec3(32, 0, 0), far, 35);
    const Image picture = drawer.picture(scene, {32, 32}, {1});
    EXPECT_EQ(picture.at(8, 17)[0], 40);
    EXPECT_NEAR(picture.at(24, 17)[0], 200, 1);
    EXPECT_EQ(picture.at(16, 8)[0], 0);
    EXPECT_EQ(pick(scene, ray_through(scene.camera, 1, {0.75F, 0.53F})).value().instance, 1U);
}

}  // namespace
}  // namespace md3::test
