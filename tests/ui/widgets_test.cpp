#include <bit>

#include "ui/widgets.h"

#include "tests/support/support.h"

namespace md3::test {
namespace {

TEST(Widgets, ALongTextLosesItsMiddleAndNoHalfCharacter) {
    EXPECT_EQ(ui::abridged("ééééé", 5), "ééééé");
    EXPECT_EQ(ui::abridged("aébcdéf", 5), "aé…éf");
}

TEST(Widgets, ATextureThatWasDroppedLastsUntilItsFrameIsDrawn) {
    const auto window = renderer::GlWindow::headless();
    renderer::Renderer drawer;
    ui::State state(drawer, [] {});
    ImTextureID id = ui::texture_id(state, std::make_shared<const Texture>(Texture{.levels = {blank_image(1, 1)}}));
    drawer.picture({}, {1, 1}, {1});
    EXPECT_TRUE(glIsTexture(static_cast<GLuint>(std::bit_cast<std::uint64_t>(id))));
}

}  // namespace
}  // namespace md3::test
