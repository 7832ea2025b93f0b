#pragma once

#include "app/gui_backend.h"
#include "renderer/renderer.h"
#include "ui/shell/shell.h"

namespace md3::test {

/// The program's own window and frames, driven from within.
struct LiveWindow {
    /// It needs a display. With an empty path, nothing is opened.
    LiveWindow(renderer::Size size, const fs::path& path);

    /// Takes in finished work and draws once, as the window's loop does.
    void frame();
    /// Draws until nothing is being loaded.
    void settle();
    [[nodiscard]] bool is_busy() const;

    renderer::GlWindow window;
    app::GuiBackend backend{window};
    renderer::Renderer drawer;
    ui::Shell shell{[] {}};
    ui::Session& session = shell.session;
};

}  // namespace md3::test
