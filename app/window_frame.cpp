#include "app/window_frame.h"

#include "ui/shell/rendering.h"
#include "ui/shell/window_layout.h"

namespace app {

void draw_frame(const Screen& screen, ui::Shell& shell, double elapsed_ms) {
    ui::Session& session = shell.session;
    const float scale = session.settings.scale > 0 ? session.settings.scale : screen.backend.display_scale();
    if (scale != shell.gui.theme.scale) shell.gui.theme = ui::apply_theme(scale);
    if (session.loaded) ui::attempt(session.notice, [&] { shell.mode().advance(elapsed_ms); });

    screen.backend.begin_frame();
    ui::draw_guarded(session.notice, [&] { ui::draw_window(shell); });
    const auto draw_scenes = [&] { ui::draw_scenes(shell, screen.drawer, screen.window.size_in_pixels()); };
    if (session.loaded && !ui::attempt(session.notice, draw_scenes)) glBindFramebuffer(GL_FRAMEBUFFER, 0);
    ui::draw_frame_data();
    screen.drawer.flush();
    screen.window.present();
}

}  // namespace app
