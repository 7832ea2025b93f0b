#include "tests/support/live_window.h"

#include <thread>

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
    ui::keep_recovery_copy(state);
    ui::take_results(state);
    app::draw_frame(window, gui, state, 16);
    // The window goes on after a fault of its own, which a test must not.
    if (state.notice.text.starts_with("Internal error")) fail("{}", state.notice.text);
}

bool LiveWindow::is_busy() const {
    return state.loader.is_busy() || state.background.is_busy();
}

void LiveWindow::settle() {
    // A frame can ask for more work, such as icons. Drawing all the while would only starve the workers.
    for (frame(); is_busy(); frame()) {
        while (is_busy()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            ui::take_results(state);
        }
    }
}

}  // namespace md3::test
