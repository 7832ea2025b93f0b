#include <gtest/gtest.h>
#include "app/gui_backend.h"
#include "ui/shell/rendering.h"
#include "ui/widgets/text.h"

namespace md3::test {
namespace {

TEST(Widgets, ALongTextLosesItsMiddleAndNoHalfCharacter) {
    EXPECT_EQ(ui::abridged("ééééé", 5), "ééééé");
    EXPECT_EQ(ui::abridged("aébcdéf", 5), "aé…éf");
}

TEST(Widgets, ATextureThatWasDroppedLastsUntilItsFrameIsDrawn) {
    const auto window = renderer::GlWindow::headless();
    renderer::Renderer drawer;
    ui::Shell shell([] {});
    ui::connect_renderer(shell, drawer);
    ImTextureID id = ui::texture_id(shell.gui, std::make_shared<const Texture>(Texture{.levels = {blank_image(1, 1)}}));
    drawer.picture({}, {1, 1}, {1});
    EXPECT_TRUE(glIsTexture(static_cast<GLuint>(std::bit_cast<std::uint64_t>(id))));
}

TEST(Widgets, APanelThatThrowsAnythingLeavesTheFrameWhole) {
    const auto window = renderer::GlWindow::headless();
    const app::GuiBackend backend(window);
    const ui::Theme theme = ui::apply_theme(1);
    ui::Notice notice;
    for (int frame = 0; frame < 2; ++frame) {
        backend.begin_frame();
        ImGui::SetNextWindowSize({100, 100});
        ImGui::Begin("outer");
        const auto marks = [] {
            return std::tuple(ImGui::GetID("a"), ImGui::GetFont(), ImGui::GetStyle().ItemSpacing.x,
                              ImGui::GetStyle().Alpha);
        };
        const auto before = marks();
        ui::draw_guarded(notice, [&] {
            const ui::Id id("panel");
            const ui::WithFont bold(theme.bold);
            ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {1, 1});
            ImGui::BeginChild("inner");
            ImGui::BeginDisabled();
            ImGui::BeginGroup();
            throw std::out_of_range("no such row");
        });
        EXPECT_EQ(marks(), before);
        ImGui::End();
        ImGui::Render();
        EXPECT_EQ(notice.text, "Internal error: no such row");
    }
}

}  // namespace
}  // namespace md3::test
