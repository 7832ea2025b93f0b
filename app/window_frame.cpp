#include "app/window_frame.h"

#include "ui/shell/rendering.h"
#include "ui/shell/window_layout.h"

namespace app {

void draw_frame(const Screen& screen, ui::Shell& shell, double elapsed_ms) {
    ui::Session& session = shell.session;
    const float scale = session.settings.scale > 0 ? session.settings.scale : screen.backend.display_scale();
    if (scale != shell.gui.theme.scale) shell.gui.theme = ui::apply_theme(scale);
    if (session.loaded) ui::attempt(session.notice, [&] { shell.mode().advance(elapsed_ms); });

    // What no panel covers, such as a rounded corner, is undefined in a back buffer that was not cleared.
    const renderer::Size size = screen.window.size_in_pixels();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDisable(GL_SCISSOR_TEST);
    const ImVec4 ground = ImGui::GetStyleColorVec4(ImGuiCol_WindowBg);
    glClearColor(ground.x, ground.y, ground.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);

    screen.backend.begin_frame();
    ui::draw_guarded(session.notice, [&] { ui::draw_window(shell); });
    const auto draw_scenes = [&] { ui::draw_scenes(shell, screen.drawer, size); };
    if (session.loaded && !ui::attempt(session.notice, draw_scenes)) glBindFramebuffer(GL_FRAMEBUFFER, 0);
    ui::draw_frame_data();
    screen.drawer.flush();
    screen.window.present();
}

}  // namespace app
