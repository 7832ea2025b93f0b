#include "tests/support/live_window.h"

#include "app/window_frame.h"
#include "tests/support/support.h"
#include "ui/session/loading.h"
#include "ui/session/opening.h"
#include "ui/shell/rendering.h"

namespace md3::test {

LiveWindow::LiveWindow(renderer::Size size, const fs::path& path) : window(renderer::GlWindow::on_screen(size, false)) {
    ui::connect_renderer(shell, drawer);
    session.samples = samples();
    session.settings.smooth_edges = false;
    frame();
    if (!path.empty()) ui::open_path(session, path);
    settle();
}

void LiveWindow::frame() {
    ui::keep_recovery_copy(session, shell.recovery);
    ui::take_results(session);
    app::draw_frame({window, backend, drawer}, shell, 16);
    // The window goes on after a fault of its own, which a test must not.
    if (session.notice.text.starts_with("Internal error")) fail("{}", session.notice.text);
}

bool LiveWindow::is_busy() const {
    return session.loader.is_busy() || session.background.is_busy() || session.upkeep.is_busy();
}

void LiveWindow::settle() {
    // A frame can ask for more work, such as icons. Drawing all the while would only starve the workers.
    for (frame(); is_busy(); frame()) {
        while (is_busy()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            ui::take_results(session);
        }
    }
}

}  // namespace md3::test
