#include "md3/files/folder_lock.h"

#ifndef _WIN32
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#include <cerrno>
#include <thread>
#include <utility>

namespace md3 {

#ifdef _WIN32
FolderLock::FolderLock(const fs::path& /*folder*/, std::chrono::milliseconds /*patience*/) {}

FolderLock::~FolderLock() = default;
#else
FolderLock::FolderLock(const fs::path& folder, std::chrono::milliseconds patience)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    // Any other failure means that this file system has no locks, which must not keep anyone from saving.
    while (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        is_taken_ = std::chrono::steady_clock::now() >= deadline;
        if (is_taken_) return;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}
#endif

FolderLock::FolderLock(FolderLock&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), is_taken_(other.is_taken_) {}

FolderLock& FolderLock::operator=(FolderLock&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    is_taken_ = other.is_taken_;
    return *this;
}

}  // namespace md3
