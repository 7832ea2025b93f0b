#pragma once

#include <SDL.h>

#include <string>

#include "md3/core/geometry.h"
#include "renderer/gl_window.h"

namespace app {

/// Dear ImGui on an SDL window, working in the window's pixels.
class GuiBackend {
public:
    explicit GuiBackend(const renderer::GlWindow& window);
    GuiBackend(const GuiBackend&) = delete;
    GuiBackend& operator=(const GuiBackend&) = delete;
    ~GuiBackend();

    /// Returns whether a frame must be drawn before the next event, because ImGui would otherwise miss this one.
    bool take_event(const SDL_Event& event);

    /// Where the mouse is now. No motion is reported while another program drags a file over the window.
    [[nodiscard]] md3::vec2 pointer() const;
    [[nodiscard]] float display_scale() const;

    void begin_frame() const;
    /// Tells it how long a frame took to draw.
    void note_frame_time(float seconds);

private:
    const renderer::GlWindow& window_;
    md3::vec2 mouse_;
    float lag_ = 0;
    Uint32 buttons_ = 0;
    Uint16 modifiers_ = 0;
};

/// Such as "Ctrl+Shift+O", as the table of commands writes shortcuts.
std::string shortcut_of(const SDL_Keysym& key);

}  // namespace app
