#include "md3/files/folder_lock.h"

#include <thread>
#include <utility>

namespace md3 {

FolderLock::FolderLock(const fs::path& folder, std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!try_to_take(folder)) {
        is_taken_ = std::chrono::steady_clock::now() >= deadline;
        if (is_taken_) return;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

FolderLock::FolderLock(FolderLock&& other) noexcept
    : handle_(std::exchange(other.handle_, none)), is_taken_(other.is_taken_) {}

FolderLock& FolderLock::operator=(FolderLock&& other) noexcept {
    std::swap(handle_, other.handle_);
    is_taken_ = other.is_taken_;
    return *this;
}

}  // namespace md3
