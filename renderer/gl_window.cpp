#include "renderer/gl_window.h"

#include <SDL.h>
#include <glad/gl.h>

#include <string_view>

#include "md3/core/error.h"

namespace renderer {
namespace {

constexpr std::string_view driver_advice =
    "md3lab needs OpenGL 3.3. Update the graphics driver, or install Mesa's software one (on Debian: libgl1-mesa-dri "
    "and libegl-mesa0, with LIBGL_ALWAYS_SOFTWARE=1; on Windows: its opengl32.dll, beside md3lab.exe)";

bool is_unseen_driver(std::string_view name) {
    return name == "offscreen" || name == "dummy" || name == "evdev";
}

}  // namespace

void GlWindow::Closer::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
    SDL_Quit();
}

void GlWindow::Closer::operator()(void* context) const {
    SDL_GL_DeleteContext(context);
}

std::string GlWindow::open(const char* driver, Size size, bool visible) {
    context_.reset();
    window_.reset();
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, driver, driver != nullptr ? SDL_HINT_OVERRIDE : SDL_HINT_DEFAULT);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, visible ? "0" : "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    const auto failure = [&] {
        std::string cause = SDL_GetError();
        if (cause.ends_with('.')) cause.pop_back();
        if (!window_) SDL_Quit();
        SDL_ResetHint(SDL_HINT_VIDEODRIVER);
        return cause;
    };
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    // Without a display SDL falls back on a driver that shows nothing, and says nothing.
    if (visible && (!started || is_unseen_driver(SDL_GetCurrentVideoDriver()))) {
        SDL_Quit();
        md3::fail(
            "there is no display to open a window on. Start md3lab from a desktop, or use 'md3lab render', which needs "
            "none");
    }
    if (!started) return failure();

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    const Uint32 flags = visible ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI : SDL_WINDOW_HIDDEN;
    window_.reset(SDL_CreateWindow("md3lab", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                   SDL_WINDOW_OPENGL | flags));
    if (window_) context_.reset(SDL_GL_CreateContext(window_.get()));
    if (!context_) return failure();
    const int version =
        gladLoadGL([](const char* name) { return reinterpret_cast<GLADapiproc>(SDL_GL_GetProcAddress(name)); });
    return version >= GLAD_MAKE_VERSION(3, 3) ? "" : "the driver's OpenGL is too old";
}

GlWindow GlWindow::headless() {
    GlWindow window;
    const std::string cause = window.open("offscreen", {1, 1}, false);
    if (!cause.empty() && !window.open(nullptr, {1, 1}, false).empty()) md3::fail("{}. {}", cause, driver_advice);
    return window;
}

GlWindow GlWindow::on_screen(Size size, bool vsync) {
    GlWindow window;
    if (const std::string cause = window.open(nullptr, size, true); !cause.empty())
        md3::fail("{}. {}", cause, driver_advice);
    SDL_GL_SetSwapInterval(vsync ? 1 : 0);
    return window;
}

Size GlWindow::size_in_pixels() const {
    Size size(0);
    SDL_GL_GetDrawableSize(window_.get(), &size.x, &size.y);
    return size;
}

void GlWindow::present() const {
    SDL_GL_SwapWindow(window_.get());
}

}  // namespace renderer
