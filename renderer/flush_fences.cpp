#include "renderer/flush_fences.h"

namespace renderer {

void FlushFences::flush() {
    constexpr std::size_t syncs_kept = 128;  // More than the driver has under way at once.
    if (syncs_.size() == syncs_kept) syncs_.pop_front();
    syncs_.emplace_back(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    glFlush();
}

}  // namespace renderer
