#pragma once

#include "renderer/renderer.h"
#include "ui/shell/shell.h"

// Where the window meets the renderer.
namespace ui {

/// The renderer must outlive the shell.
void connect_renderer(Shell& shell, renderer::Renderer& drawer);

/// Draws what `draw_window` has posed.
void draw_scenes(const Shell& shell, renderer::Renderer& drawer, renderer::Size window);

}  // namespace ui
