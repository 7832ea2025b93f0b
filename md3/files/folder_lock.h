#pragma once

#include <chrono>
#include <cstdint>

#include "md3/files/disk.h"

namespace md3 {

/// Keeps other md3labs out of a folder, and leaves nothing in it. It ends with the program, however that ends.
class FolderLock {
public:
    /// Waits that long at the most for another's lock.
    FolderLock(const fs::path& folder, std::chrono::milliseconds patience);
    FolderLock(FolderLock&& other) noexcept;
    FolderLock& operator=(FolderLock&& other) noexcept;
    ~FolderLock();

    /// Another program still had it when the wait was over.
    [[nodiscard]] bool is_taken() const { return is_taken_; }

private:
    static constexpr std::intptr_t none = -1;

    bool try_to_take(const fs::path& folder);

    std::intptr_t handle_ = none;
    bool is_taken_ = false;
};

}  // namespace md3
