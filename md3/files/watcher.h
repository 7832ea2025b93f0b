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

    void watch(std::shared_ptr<const WatchList> list);
    bool take_change() { return changed_.exchange(false); }

private:
    void run(const std::stop_token& stop);

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable_any sleep_;
    std::shared_ptr<const WatchList> list_;
    std::atomic<bool> changed_ = false;
    std::jthread thread_;
};

}  // namespace md3
