#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "md3/scene/scene.h"
#include "renderer/target.h"

// All workarounds for llvmpipe, Mesa's software driver, each with its reason. None applies to any other driver.
namespace renderer {

/// The workarounds that apply while drawing. With any other driver, each does the plain thing. It needs a current
/// context from first to last.
class SoftwareDriver {
public:
    SoftwareDriver();

    /// Call it wherever a driver flushes by itself: before another framebuffer is drawn into, read or shown.
    ///
    /// Mesa 22 can free a flush's fence while one of its threads still holds the lock in it, which corrupts the heap.
    /// So this flushes with a sync object, which keeps the fence alive until those threads are long past it.
    void flush();

    /// The driver fills pixels on other cores, but only once it is flushed. So that all cores work at once, a draw call
    /// should have at most this many triangles, and `count_drawn` flushes after as many.
    [[nodiscard]] std::size_t triangles_between_flushes() const;
    void count_drawn(std::size_t triangles);

    /// Returns how many rows to give a texture that needs that many. The driver compiles each shader again for a
    /// texture whose sizes are not powers of two.
    [[nodiscard]] std::size_t texture_rows(std::size_t needed) const;

    /// Binds a vertex array for a draw call to set up. The driver gets a new one each time, since it lays out one that
    /// is often changed differently, and compiles each shader again for that.
    void bind_vertex_array();

    /// Returns the size at which to draw a picture that is then shrunk to `side`. For a size that is a power of two,
    /// the driver would take 30 ms to compile its resolving shader again.
    [[nodiscard]] Size thumbnail_size(int side) const;

private:
    struct SyncDeleter {
        void operator()(GLsync sync) const { glDeleteSync(sync); }
    };

    bool is_in_use_;
    std::deque<std::unique_ptr<std::remove_pointer_t<GLsync>, SyncDeleter>> syncs_;
    std::size_t unflushed_ = 0;
    VertexArray vertex_array_;
};

// The driver compiles machine code on the thread that first draws with a material, which takes up to a tenth of a
// second, and keeps that in its disk cache. So another thread draws first, and the window then finds the code there.

/// What the compiled code depends on, of the driver and the window.
struct ContextFormat {
    std::string driver;
    int alpha_bits = 0, depth_bits = 0, stencil_bits = 0;
};

/// Returns the current context's format, or nothing if it has another driver.
std::optional<ContextFormat> warm_up_format();

/// Draws the scene unseen, in a context of its own, on a thread that has none. Returns whether it could.
bool warm_up_shaders(const md3::Scene& scene, Quality quality, const ContextFormat& format);

/// Draws a picture in the same way, which spares the window even the code that the driver never caches. Returns nothing
/// if it cannot.
std::optional<md3::Image> picture_aside(const md3::Scene& scene, Size size, const ContextFormat& format);

}  // namespace renderer
