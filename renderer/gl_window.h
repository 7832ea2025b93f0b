#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <string>

struct SDL_Window;

namespace renderer {

using Size = glm::ivec2;

/// An OpenGL 3.3 core context, current on this thread, with its window. Opening throws a message that says what to do.
class GlWindow {
public:
    /// Unseen, and with no display needed.
    static GlWindow headless();
    static GlWindow on_screen(Size size, bool vsync);

    [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
    [[nodiscard]] void* context() const { return context_.get(); }
    [[nodiscard]] Size size_in_pixels() const;
    void present() const;

private:
    struct Closer {
        void operator()(SDL_Window* window) const;
        void operator()(void* context) const;
    };

    GlWindow() = default;
    /// Returns why it failed, or nothing. A null driver is SDL's own choice.
    std::string open(const char* driver, Size size, bool visible);

    std::unique_ptr<SDL_Window, Closer> window_;
    std::unique_ptr<void, Closer> context_;
};

}  // namespace renderer
