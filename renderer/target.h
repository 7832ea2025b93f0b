#pragma once

#include "renderer/gl.h"
#include "renderer/gl_window.h"

namespace renderer {

/// Somewhere to draw other than the window.
class Target {
public:
    /// More samples than the driver has become as many as it has.
    Target(Size size, int samples);

    [[nodiscard]] bool matches(Size size, int samples) const { return size == size_ && samples == samples_; }
    void bind_for_drawing() const;
    /// Resolves the samples, and makes the result the framebuffer that is read.
    void bind_for_reading() const;

private:
    Size size_;
    int samples_;
    Framebuffer drawn_, resolved_;
    Renderbuffer colour_, depth_, resolved_colour_;
};

struct Quality {
    int samples = 4;
    float line_scale = 1;
};

}  // namespace renderer
