#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>
#include <thread>

#include "md3/files/watch_list.h"

namespace md3 {

/// Polls a watch list on a thread of its own. Each state of the files is reported once.
class Watcher {
public:
    /// `wake` is called on that thread when there is a change to take.
    explicit Watcher(std::function<void()> wake);
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;
    ~Watcher();

    void watch(std::shared_ptr<const WatchList> list);
    bool take_change() { return changed_.exchange(false); }

private:
    void run();

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable sleep_;
    bool is_stopping_ = false;  ///< Waiting on a stop token takes a semaphore, which can miss its release in GCC 12.
    std::shared_ptr<const WatchList> list_;
    std::atomic<bool> changed_ = false;
    std::jthread thread_;
};

}  // namespace md3
