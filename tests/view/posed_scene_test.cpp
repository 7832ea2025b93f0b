#include "md3/view/posed_scene.h"

#include "md3/scene/posing.h"
#include "md3/view/arguments.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

PosedScene staged(const LoadedScene& loaded, const Display& display, const Camera& camera = {}) {
    return pose_scene(loaded, display, poser_for({.legs = "run"}), camera, 1, 0);
}

TEST(PosedScene, CopiesStandInACentredGridWithTheirAnimationsAhead) {
    const auto loaded = load(tiny_game());
    const Scene scene = staged(*loaded, {.copies = 5}).scene;
    ASSERT_EQ(scene.instances.size(), 15);
    EXPECT_EQ(scene.instances[0].transform.origin, vec3(-64, -64, 0));
    EXPECT_EQ(scene.instances[12].transform.origin, vec3(0, 0, 0));
    EXPECT_EQ(scene.instances[12].frames, (FrameBlend{17, 16, 0.48F}));
}

TEST(PosedScene, DetailLevelsAreForcedOrChosenByDistance) {
    const auto loaded = load(tiny_game({{"lower_1.md3", write_model(triangle_model("l_legs_1", 36))}}));
    EXPECT_EQ(staged(*loaded, {.lod = 2}).origins[0].level, 1);
    EXPECT_EQ(staged(*loaded, {.lod = 2}).origins[1].level, 0);
    EXPECT_EQ(staged(*loaded, {.lod = std::nullopt}, {.distance = 100}).origins[0].level, 0);
    EXPECT_EQ(staged(*loaded, {.lod = std::nullopt}, {.distance = 2000}).origins[0].level, 1);
}

TEST(PosedScene, SurfacesHideAndSoloByName) {
    const auto loaded = load(tiny_game());
    const auto drawn = [&](const Display& display) {
        std::vector<std::size_t> counts;
        for (const Instance& instance : staged(*loaded, display).scene.instances)
            counts.push_back(instance.surfaces.size());
        return counts;
    };
    EXPECT_THAT(drawn({.hidden_surfaces = {"upper/u_torso"}}), ElementsAre(1, 0, 1));
    EXPECT_THAT(drawn({.solo_surface = "head/h_head"}), ElementsAre(0, 0, 1));
}

TEST(PosedScene, AnOverlayRevealsWhatTheGameLeavesInvisible) {
    const auto loaded = load(tiny_game({{"head_default.skin", "h_head,nowhere"}}), {}, true);
    EXPECT_THAT(staged(*loaded, {}).scene.instances[2].surfaces, IsEmpty());
    const Scene scene = staged(*loaded, {.overlays = {Overlay::invisible}}).scene;
    ASSERT_EQ(scene.marks.size(), 1);
    const vec3 head = scene.instances[2].transform * vec3(0, 0, 4);
    EXPECT_EQ(pick(scene, {head + vec3(50, 0, 0), {-1, 0, 0}}).value().instance, 2) << "and it can then be picked";
}

TEST(PosedScene, ALineUpIsLabelled) {
    Cache cache;
    const auto loaded = load_scene({.roots = {samples()},
                                    .outfit = {.model = read_model_ref("rivet")},
                                    .lineup = Lineup::skins,
                                    .beside = read_model_ref("wren")},
                                   cache);
    std::vector<std::string> labels;
    for (const Label& label : staged(*loaded, {}).scene.labels) labels.push_back(label.text);
    EXPECT_THAT(labels, ElementsAre("blue", "default", "red", "wren/default"));
}

TEST(PosedScene, ThePortraitFollowsHeadoffset) {
    const auto origin = [](const std::string& keywords) {
        return portrait(load(tiny_game({{"animation.cfg", keywords + plain_config()}}))->main_figure, {}, 0)
            .instances.at(0)
            .transform.origin;
    };
    EXPECT_THAT(origin("headoffset 1 2 3\n") - origin(""), IsNear(vec3(1, 2, 3), 1e-5F));
}

TEST(Camera, FramingShowsTheWholeBoxAndRaysInvertProjection) {
    const Bounds box{{-5, -40, -24}, {30, 10, 32}};
    for (const bool orthographic : {false, true}) {
        const Camera camera = framing({.orthographic = orthographic}, box, 0.7F);
        for (unsigned i = 0; i < 8; ++i) {
            const vec2 screen = to_screen(camera, 0.7F, box.corner(i));
            EXPECT_TRUE(std::abs(screen.x - 0.5F) < 0.5F && std::abs(screen.y - 0.5F) < 0.5F);
            const Ray ray = ray_through(camera, 0.7F, screen);
            EXPECT_LT(glm::length(glm::cross(box.corner(i) - ray.origin, ray.direction)), 0.01F);
        }
    }
}

TEST(Arguments, NamesStayOneShellWord) {
    EXPECT_EQ(shell_line(scene_arguments(
                             {.request = {.outfit = {.model = read_model_ref("it's $(x)")}}, .stance = {.time = 50}}),
                         ShellKind::posix),
              "'--model=it'\\''s $(x)' --time=0.050");
    EXPECT_EQ(shell_line(split(R"(C:/a b&c|--look=1,2|%PATH%|say "hi"|end\|--time=1)", '|'), ShellKind::cmd),
              R"("C:/a b&c" "--look=1,2" ""^%"PATH"^%"" "say ""hi""" "end\\" --time=1)");
}

TEST(Arguments, EveryOptionIsWrittenAsItWasRead) {
    const std::vector<std::string> words = split(
        fmt::format(
            "{0}a/game --base={0}b --base={0}c.pk3 --model=wren/fox --head=/x/Head.md3/red --lower=a --upper=b/c "
            "--team=red --game=wop "
            "--weapon=models/a.md3 --whole-weapon --attach=upper/tag_flag=models/b.md3 --shell=glow --glow "
            "--beside=rivet "
            "--lineup=heads "
            "--as-game --map=yard --at=7,8,9 --facing=45 --power-up=battle-suit --flag=blue "
            "--legs=run --torso=attack --time=1.250 --frame=2.25 --look=40,-10 --fire --first-person "
            "--game-fov=100 --camera=1,2,3 "
            "--target=4,5,6 --fov=50 --orthographic --size=30x20 --samples=1 --lod=auto --copies=3 --background=102030 "
            "--light=unlit --light-from=10,20 --colour=ff000080 --picmip=2 --show=grid,tags --hide=head/a "
            "--hide=head/b "
            "--hide-tag=upper/tag_head --solo=upper/c --solo-stage=upper/c=2",
            utf8_of(fs::absolute("/"))),
        ' ');
    EXPECT_EQ(scene_arguments(read_scene_arguments(words)), words);
    EXPECT_THAT(scene_arguments({}), IsEmpty());
    for (const SceneOption& option : scene_option_table())
        EXPECT_FALSE(option.write(read_scene_arguments(words)).empty()) << option.name << " is not tried here";
}

}  // namespace
}  // namespace md3::test
