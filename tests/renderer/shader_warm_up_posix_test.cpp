#include "renderer/software_driver.h"

#include <cstdlib>
#include <future>

#include "md3/view/icon.h"
#include "md3/view/posed_scene.h"
#include "renderer/renderer.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

/// Each thing that Mesa compiles is in its cache by the time that the context is closed: as a file of its own, or
/// from Mesa 24.2 on, as a part of one.
struct ShaderWarmUp : testing::TestWithParam<int> {
    TempFolder shader_cache{Files{}};
    std::shared_ptr<const LoadedScene> loaded =
        load(samples(), {.model = read_model_ref("rivet"), .weapon = read_model_ref("spinner")});
    Scene scene = pose_scene(*loaded, {}, poser_for({}), camera_for(*loaded, {}, 1), 1, 0).scene;
    renderer::Quality quality{GetParam()};

    void SetUp() override { setenv("MESA_SHADER_CACHE_DIR", shader_cache.path().c_str(), 1); }
    void TearDown() override { unsetenv("MESA_SHADER_CACHE_DIR"); }

    [[nodiscard]] std::uintmax_t bytes_compiled() const {
        std::uintmax_t bytes = 0;
        for (const auto& entry : fs::recursive_directory_iterator(shader_cache.path()))
            bytes += entry.is_regular_file() ? entry.file_size() : 0;
        return bytes;
    }
};

TEST_P(ShaderWarmUp, LeavesTheWindowNothingToCompile) {
    // Mesa 25 resolves samples with a shader, which a window has from its very first frame, whatever that shows.
    {
        const auto empty = renderer::GlWindow::headless();
        renderer::Renderer().draw_in_window({}, {}, quality);
    }
    std::optional<renderer::GlWindow> window = renderer::GlWindow::headless();
    const std::optional<renderer::ContextFormat> format = renderer::warm_up_format();
    if (!format) GTEST_SKIP() << "needs Mesa's software driver";
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
    const std::uintmax_t at_first = bytes_compiled();
    ASSERT_TRUE(std::async(std::launch::async, renderer::warm_up_shaders, scene, quality, *format).get());
    const std::uintmax_t warmed_up = bytes_compiled();
    EXPECT_GT(warmed_up, at_first);

    // A surface's place among the others changes with all that is shown or hidden.
    {
        renderer::Renderer drawer;
        for (std::size_t i = 0; i < 8; ++i) {
            drawer.draw_in_window(scene, {}, quality);
            scene.instances.push_back(scene.instances[i]);
        }
    }
    window.reset();
    EXPECT_EQ(bytes_compiled(), warmed_up);
}

TEST_P(ShaderWarmUp, MayBeAskedForByTwoThreadsAtOnce) {
    const auto window = renderer::GlWindow::headless();
    const std::optional<renderer::ContextFormat> format = renderer::warm_up_format();
    if (!format) GTEST_SKIP() << "needs Mesa's software driver";
    auto slow = std::async(std::launch::async, renderer::warm_up_shaders, scene, quality, *format);
    auto quick = std::async(std::launch::async, renderer::warm_up_shaders, Scene(), quality, *format);
    EXPECT_TRUE(quick.get());
    EXPECT_TRUE(slow.get());
}

TEST_P(ShaderWarmUp, IsOnlyForWhatWasNeverDrawnAtThatQuality) {
    const auto window = renderer::GlWindow::headless();
    renderer::Renderer drawer;
    EXPECT_FALSE(drawer.untried(scene, quality).instances.empty());
    drawer.draw_in_window(scene, {}, quality);
    const auto in_red = load(samples(), {.model = read_model_ref("rivet/red")});
    EXPECT_TRUE(drawer.untried(pose_scene(*in_red, {}, poser_for({}), {}, 1, 0).scene, quality).instances.empty());
    EXPECT_FALSE(drawer.untried(scene, {2}).instances.empty());
}

TEST_P(ShaderWarmUp, IsDeclinedForAnotherDriver) {
    const auto window = renderer::GlWindow::headless();
    EXPECT_FALSE(
        std::async(std::launch::async, renderer::warm_up_shaders, scene, quality, renderer::ContextFormat{"other"})
            .get());
}

TEST(PictureAside, IsTheWindowsOwn) {
    const auto window = renderer::GlWindow::headless();
    const std::optional<renderer::ContextFormat> format = renderer::warm_up_format();
    if (!format) GTEST_SKIP() << "needs Mesa's software driver";
    const Scene scene = head_icon_scene(load(samples())->main_figure);
    const auto aside = [&](const renderer::ContextFormat& like) {
        return std::async(std::launch::async, renderer::picture_aside, scene, renderer::Size(32), like).get();
    };
    EXPECT_EQ(aside(*format).value_or(Image()).pixels, renderer::Renderer().picture(scene, {32, 32}, {}).pixels);
    EXPECT_FALSE(aside({"other"}));
}

INSTANTIATE_TEST_SUITE_P(Samples, ShaderWarmUp, testing::Values(1, 4));

}  // namespace
}  // namespace md3::test
