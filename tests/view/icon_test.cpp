#include "md3/view/icon.h"

#include "tests/support/support.h"

namespace md3::test {
namespace {

std::vector<const void*> assets_in(const Scene& scene) {
    std::vector<const void*> assets;
    for (const Instance& instance : scene.instances) {
        assets.push_back(instance.meshes.get());
        for (const SurfaceDraw& surface : instance.surfaces) {
            for (const std::vector<StageImage>& stage : surface.material->images)
                assets.push_back(stage[0].texture.get());
        }
    }
    return assets;
}

TEST(Icon, LoadedByItselfItIsThatOfTheWholeFigure) {
    // The tiny player's head is a speck, so its icon shows the body.
    const TempFolder tiny(tiny_game());
    for (const auto& loaded : {load(samples(), {.model = read_model_ref("rivet/red")}), load(tiny.path())}) {
        Cache cache;
        Loader loader(loaded->content, cache, {});
        const Outfit& outfit = loaded->main_figure.outfit;
        const Scene alone = load_icon_scene(loader, loaded->catalogue, outfit);
        const Scene whole = head_icon_scene(load_figure(loader, loaded->catalogue, outfit));
        EXPECT_FALSE(alone.instances.empty());
        EXPECT_EQ(assets_in(alone), assets_in(whole));
        EXPECT_EQ(alone.camera.eye(), whole.camera.eye());
    }
}

TEST(Icon, OfAHeadItReadsNoImageOfTheBody) {
    const TempFolder folder(tiny_game({{"head.md3", read_file(samples() / "models/players/rivet/head.md3")},
                                       {"upper_default.skin", "u_torso,models/coat.tga"},
                                       {"/models/coat.tga", plain_image({255, 0, 0, 255})}}));
    const auto loaded = load(folder.path());
    ASSERT_TRUE(loaded->held_assets.holds("models/coat.tga"));
    Cache cache;
    Loader loader(loaded->content, cache, {});
    EXPECT_EQ(load_icon_scene(loader, loaded->catalogue, loaded->main_figure.outfit).instances.size(), 1);
    EXPECT_FALSE(loader.take_held_assets().holds("models/coat.tga"));
}

}  // namespace
}  // namespace md3::test
