#include "renderer/rehearsal.h"

#include <cstdlib>
#include <future>

#include "md3/view/staging.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

/// Each thing that Mesa compiles becomes a file in its cache, by the time that the context is closed.
struct Rehearsing : testing::TestWithParam<int> {
    TempFolder shader_cache{Files{}};
    std::shared_ptr<const Cast> cast =
        load(samples(), {.model = read_model_ref("rivet"), .weapon = read_model_ref("spinner")});
    Scene scene = stage(*cast, {}, poser_for({}), camera_for(*cast, {}, 1), 1, 0).scene;
    renderer::Quality quality{GetParam()};

    void SetUp() override { setenv("MESA_SHADER_CACHE_DIR", shader_cache.path().c_str(), 1); }
    void TearDown() override { unsetenv("MESA_SHADER_CACHE_DIR"); }

    [[nodiscard]] std::ptrdiff_t things_compiled() const {
        const fs::recursive_directory_iterator entries(shader_cache.path());
        return std::count_if(begin(entries), end(entries), [](const auto& entry) { return entry.is_regular_file(); });
    }
};

TEST_P(Rehearsing, LeavesTheWindowNothingToCompile) {
    std::optional<renderer::GlWindow> window = renderer::GlWindow::headless();
    const std::optional<renderer::Venue> venue = renderer::rehearsal_venue();
    if (!venue) GTEST_SKIP() << "needs Mesa's software driver";
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
    const std::ptrdiff_t at_first = things_compiled();
    ASSERT_TRUE(std::async(std::launch::async, renderer::rehearse, scene, quality, *venue).get());
    const std::ptrdiff_t rehearsed = things_compiled();
    EXPECT_GT(rehearsed, at_first);

    // A surface's place among the others changes with all that is shown or hidden.
    {
        renderer::Renderer drawer;
        for (std::size_t i = 0; i < 8; ++i) {
            drawer.draw_in_window(scene, {}, quality);
            scene.instances.push_back(scene.instances[i]);
        }
    }
    window.reset();
    EXPECT_EQ(things_compiled(), rehearsed);
}

TEST_P(Rehearsing, IsOnlyForWhatWasNeverDrawnAtThatQuality) {
    const auto window = renderer::GlWindow::headless();
    renderer::Renderer drawer;
    EXPECT_FALSE(drawer.untried(scene, quality).instances.empty());
    drawer.draw_in_window(scene, {}, quality);
    const auto red = load(samples(), {.model = read_model_ref("rivet/red")});
    EXPECT_TRUE(drawer.untried(stage(*red, {}, poser_for({}), {}, 1, 0).scene, quality).instances.empty());
    EXPECT_FALSE(drawer.untried(scene, {2}).instances.empty());
}

TEST_P(Rehearsing, IsDeclinedForAnotherDriver) {
    const auto window = renderer::GlWindow::headless();
    EXPECT_FALSE(std::async(std::launch::async, renderer::rehearse, scene, quality, renderer::Venue{"other"}).get());
}

INSTANTIATE_TEST_SUITE_P(Samples, Rehearsing, testing::Values(1, 4));

}  // namespace
}  // namespace md3::test
