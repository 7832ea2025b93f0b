#include "app/window_frame.h"

#include "ui/imgui_compat.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace app {
namespace {

renderer::Area area_of(const ui::Rect& rect, renderer::Size window) {
    return {{rect.corner.x, static_cast<float>(window.y) - rect.end().y}, rect.size};
}

void draw_scenes(ui::State& state, renderer::Size size) {
    state.renderer.draw_in_window(state.posed.scene, area_of(state.viewport, size), state.quality());
    if (!state.portrait) return;
    state.renderer.draw_in_window(md3::portrait(state.figure(), state.display, state.playback.now),
                                  area_of(*state.portrait, size), state.quality());
}

}  // namespace

void draw_frame(const renderer::GlWindow& window, Gui& gui, ui::State& state, double elapsed_ms) {
    const float scale = state.settings.scale > 0 ? state.settings.scale : gui.display_scale();
    if (scale != state.theme.scale) state.theme = ui::apply_theme(scale);
    if (state.loaded) ui::attempt(state, [&](ui::State& same) { ui::parts_of(same.mode).advance(same, elapsed_ms); });
    gui.begin_frame();
    ui::draw_guarded(state, ui::draw_window);
    if (state.loaded && !ui::attempt(state, [&](ui::State& same) { draw_scenes(same, window.size_in_pixels()); }))
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    ui::draw_frame_data();
    state.renderer.flush();
    window.present();
}

}  // namespace app
