#pragma once

#include "app/gui_backend.h"
#include "renderer/renderer.h"
#include "ui/shell/shell.h"

namespace app {

/// What a window is drawn with.
struct Screen {
    const renderer::GlWindow& window;
    GuiBackend& backend;
    renderer::Renderer& drawer;
    bool may_resize = false;  ///< No size was asked for.
};

/// Moves time on, draws the panels and the scene, and presents them.
void draw_frame(const Screen& screen, ui::Shell& shell, double elapsed_ms);

}  // namespace app
