#include "app/window_frame.h"

#include "md3/core/error.h"
#include "ui/imgui_compat.h"
#include "ui/panels/panels.h"

namespace app {
namespace {

renderer::Area area_of(const ui::Rect& rect, renderer::Size window) {
    return {{rect.corner.x, static_cast<float>(window.y) - rect.end().y}, rect.size};
}

void draw_scenes(ui::State& state, renderer::Size size) {
    const renderer::Quality quality = state.quality();
    try {
        state.renderer.draw_in_window(state.staging.scene, area_of(state.viewport, size), quality);
        if (!state.portrait) return;
        state.renderer.draw_in_window(md3::portrait(state.figure(), state.display, state.playback.now),
                                      area_of(*state.portrait, size), quality);
    } catch (const md3::Error& error) {
        ui::report_error(state, error.what());
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }
}

}  // namespace

void draw_frame(const renderer::GlWindow& window, Gui& gui, ui::State& state, double elapsed_ms) {
    const float scale = state.settings.scale > 0 ? state.settings.scale : gui.display_scale();
    if (scale != state.theme.scale) state.theme = ui::apply_theme(scale);
    if (state.cast) ui::parts_of(state.mode).advance(state, elapsed_ms);
    gui.begin_frame();
    ui::draw_window(state);
    if (state.cast) draw_scenes(state, window.size_in_pixels());
    ui::draw_frame_data();
    state.renderer.flush();
    window.present();
}

}  // namespace app
