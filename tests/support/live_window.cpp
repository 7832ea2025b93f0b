#include "tests/support/live_window.h"

#include "app/window_frame.h"
#include "ui/loading.h"

namespace md3::test {

LiveWindow::LiveWindow(renderer::Size size, const fs::path& path) : window(renderer::GlWindow::on_screen(size, false)) {
    state.samples = samples();
    state.settings.smooth_edges = false;
    frame();
    if (!path.empty()) ui::open_path(state, path);
    settle();
}

void LiveWindow::frame() {
    ui::take_results(state);
    app::draw_frame(window, gui, state, 16);
}

bool LiveWindow::is_busy() const {
    return state.loader.is_busy() || state.background.is_busy();
}

void LiveWindow::settle() {
    do {
        frame();
    } while (is_busy());
}

}  // namespace md3::test
