#pragma once

#include <glad/gl.h>

#include <deque>
#include <memory>

namespace renderer {

/// Hands what was drawn so far to the driver. Call it wherever the driver would flush by itself: before another
/// framebuffer is drawn into, read or shown.
///
/// Mesa 22's software driver can free a flush's fence while one of its threads still holds the lock in it, which
/// corrupts the heap. A sync object keeps the fence alive until those threads are long past it.
class FlushFences {
public:
    void flush();

private:
    struct Deleter {
        void operator()(GLsync sync) const { glDeleteSync(sync); }
    };
    std::deque<std::unique_ptr<std::remove_pointer_t<GLsync>, Deleter>> syncs_;
};

}  // namespace renderer
