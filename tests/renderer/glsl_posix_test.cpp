#include <random>

#include "renderer/pass_code.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

/// Each keyword's forms, in random company.
std::string random_script(int materials) {
    const std::vector<std::vector<std::string>> in_stage{
        {"map a", "clampMap a", "animMap 2 a b", "map $whiteimage"},
        {"", "blendFunc add", "blendFunc filter", "blendFunc blend",
         "blendFunc GL_ONE_MINUS_DST_COLOR GL_ONE_MINUS_SRC_COLOR"},
        {"", "", "alphaFunc GT0", "alphaFunc LT128", "alphaFunc GE128", "depthFunc equal", "depthWrite"},
        {"", "rgbGen const ( 1 0 0 )", "rgbGen wave noise 0 1 0 1", "rgbGen entity", "rgbGen oneMinusEntity",
         "rgbGen vertex", "rgbGen lightingDiffuse"},
        {"", "alphaGen const 0.5", "alphaGen wave sin 0 1 0 1", "alphaGen entity", "alphaGen oneMinusEntity",
         "alphaGen vertex", "alphaGen lightingSpecular", "alphaGen portal 9"},
        {"", "tcGen environment", "tcGen lightmap", "tcGen vector ( 1 0 0 ) ( 0 1 0 )"},
        {"", "tcMod scroll 1 1", "tcMod turb 0 1 0 1", "tcMod rotate 9\ntcMod turb 0 1 0 1\ntcMod scale 2 2"}};
    const std::vector<std::string> deforms{"wave 9 sin 0 1 0 1",
                                           "wave 9 square 0 1 0 1",
                                           "wave 9 triangle 0 1 0 1",
                                           "wave 9 sawtooth 0 1 0 1",
                                           "wave 9 inverseSawtooth 0 1 0 1",
                                           "normal 1 1",
                                           "bulge 1 1 1",
                                           "move 0 0 1 sin 0 1 0 1",
                                           "autosprite",
                                           "autosprite2"};
    std::mt19937 dice(2);
    std::string text;
    for (int i = 0; i < materials; ++i) {
        text += fmt::format("m{}\n{{\n", i);
        for (int k = 0; k < i % 3; ++k) text += "deformVertexes " + deforms[dice() % deforms.size()] + '\n';
        for (int stage = 0; stage <= i % 4; ++stage) {
            text += "{\n";
            for (const auto& forms : in_stage) text += forms[dice() % forms.size()] + '\n';
            text += "}\n";
        }
        text += "}\n";
    }
    return text;
}

/// By source, each with its stage's extension.
using Shaders = std::map<std::string, std::string>;

void add_shaders(Shaders& shaders, const Script& script) {
    const StageImage image{std::make_shared<const Texture>()};
    for (const ScriptEntry& entry : script.entries) {
        Material material{read_shading(script, entry, [](const ImageRequest&) { return true; }).shading};
        for (const Stage& stage : material.shading.stages)
            material.images.emplace_back(std::max<std::size_t>(stage.images.size(), 1), image);
        for (const renderer::Sharing sharing : {renderer::Sharing::allowed, renderer::Sharing::forbidden}) {
            for (const renderer::Pass& pass : renderer::plan_passes(material.shading, sharing)) {
                // Each posing has half of the variants, which are enough to meet every keyword.
                const renderer::PassCode code = renderer::generate_code(
                    material, pass,
                    sharing == renderer::Sharing::allowed ? renderer::Posing::frames : renderer::Posing::weights);
                shaders.insert({{code.vertex, "vert"}, {code.fragment, "frag"}});
            }
        }
    }
}

void expect_valid(const Shaders& shaders) {
    const TempFolder folder;
    int number = 0;
    for (const auto& [source, stage] : shaders)
        folder.write({{fmt::format("{}.{}", ++number, stage), "#version 330 core\n" + source}});
    const int status = std::system(
        fmt::format("cd '{}' && glslangValidator --quiet *.vert *.frag >log", utf8_of(folder.path())).c_str());
    EXPECT_EQ(status, 0) << read_file(folder / "log");
    EXPECT_GT(number, 200);
}

TEST(Glsl, KhronosAcceptsEveryKeywordAndTheOverlays) {
    const auto source = [](const char* name) { return read_file(fs::path(MD3LAB_SOURCE) / "shaders" / name); };
    Shaders shaders{{source("line.vert"), "vert"},
                    {source("line.frag"), "frag"},
                    {source("mesh.glsl") + source("mark.vert"), "vert"},
                    {source("mark.frag"), "frag"}};
    add_shaders(shaders, read_script(random_script(120)));
    expect_valid(shaders);
}

TEST(Glsl, KhronosAcceptsEveryMaterialOfOpenArena) {
    SKIP_WITHOUT(openarena);
    Cache cache;
    const Content content = open_content({openarena, {samples()}}, cache);
    Loader loader(content, cache, {});
    Shaders shaders;
    for (const Asset<Script>& script : loader.scripts()) {
        if (script) add_shaders(shaders, *script);
    }
    expect_valid(shaders);
}

}  // namespace

}  // namespace md3::test
