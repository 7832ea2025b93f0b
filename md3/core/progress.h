#pragma once

#include <atomic>

namespace md3 {

/// Shared between slow work and whoever waits for it.
struct Progress {
    std::atomic<float> done = 0;  ///< From 0 to 1.
    std::atomic<bool> cancelled = false;
};

}  // namespace md3
