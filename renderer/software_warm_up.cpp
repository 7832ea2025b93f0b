#include "renderer/software_driver.h"

#include <array>
#include <memory>
#include <mutex>

#include "md3/core/error.h"
#include "renderer/renderer.h"

#ifdef MD3LAB_EGL
#include <EGL/egl.h>
#include <EGL/eglext.h>
#endif

namespace renderer {
namespace {

#ifdef MD3LAB_EGL

/// Frees all that was made on the display, and waits until the disk cache is written.
void close_display(EGLDisplay display) {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(display);
    eglReleaseThread();
}

bool make_context_current(EGLDisplay display, const ContextFormat& format) {
    // clang-format off
    const std::array pixels{
        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT,      EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
        EGL_ALPHA_SIZE,   format.alpha_bits,     EGL_DEPTH_SIZE,      format.depth_bits,
        EGL_STENCIL_SIZE, format.stencil_bits,   EGL_BUFFER_SIZE,     24 + format.alpha_bits, EGL_NONE};
    constexpr std::array version{
        EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    // clang-format on
    constexpr std::array size{EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint found = 0;
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE ||
        eglChooseConfig(display, pixels.data(), &config, 1, &found) == EGL_FALSE || found == 0)
        return false;
    EGLSurface surface = eglCreatePbufferSurface(display, config, size.data());
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, version.data());
    return surface != EGL_NO_SURFACE && context != EGL_NO_CONTEXT &&
           eglMakeCurrent(display, surface, surface, context) == EGL_TRUE;
}

#endif

/// Returns whether it could.
bool in_own_context([[maybe_unused]] const ContextFormat& format,
                    [[maybe_unused]] const std::function<void(Renderer&)>& draw) {
#ifdef MD3LAB_EGL
    // EGL gives every thread the same display, and closing it would end the other's context.
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    // Not through SDL, whose contexts each need a window and the main thread.
    const std::unique_ptr<void, void (*)(EGLDisplay)> display(
        eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr), close_display);
    if (!display || !make_context_current(display.get(), format) || driver_name() != format.driver) return false;
    try {
        Renderer renderer;
        draw(renderer);
        glFinish();
        return true;
    } catch (const md3::Error&) {
        return false;  // The window meets the same refusal, and reports it.
    }
#else
    return false;
#endif
}

}  // namespace

bool warm_up_shaders(const md3::Scene& scene, Quality quality, const ContextFormat& format) {
    return in_own_context(format, [&](Renderer& renderer) { renderer.try_out(scene, quality); });
}

std::optional<md3::Image> picture_aside(const md3::Scene& scene, Size size, const ContextFormat& format) {
    std::optional<md3::Image> image;
    in_own_context(format, [&](Renderer& renderer) { image = renderer.picture(scene, size, {}); });
    return image;
}

}  // namespace renderer
