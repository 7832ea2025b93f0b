#pragma once

#include <optional>
#include <string>

#include "renderer/renderer.h"

// Mesa's software driver compiles machine code on the thread that first draws with a material, which takes up to a
// tenth of a second, and keeps it in its disk cache. So another thread draws first, and the window finds it there.
namespace renderer {

/// What the compiled code depends on, of the driver and the window.
struct ContextFormat {
    std::string driver;
    int alpha_bits = 0, depth_bits = 0, stencil_bits = 0;
};

/// The current context's, if its driver is one that gains by a warm-up.
std::optional<ContextFormat> warm_up_format();

/// Draws the scene unseen, in a context of its own, on a thread that has none. Returns whether it could.
bool warm_up_shaders(const md3::Scene& scene, Quality quality, const ContextFormat& format);

/// Draws a picture in the same way, which spares the window even the code that Mesa never caches. Nothing if it cannot.
std::optional<md3::Image> picture_aside(const md3::Scene& scene, Size size, const ContextFormat& format);

}  // namespace renderer
