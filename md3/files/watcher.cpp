#include "md3/files/watcher.h"

#include <chrono>

namespace md3 {
namespace {

constexpr std::chrono::milliseconds poll_interval{100};
/// One save is mostly followed by more, and only then is a closer watch worth its cost.
constexpr std::chrono::milliseconds busy_poll_interval{20};
constexpr std::chrono::minutes busy_time{5};
/// A change must hold still this long, so that a save in several steps is mostly seen as one.
constexpr std::chrono::milliseconds settling_time{15};
constexpr int most_settling_waits = 7;

}  // namespace

Watcher::Watcher(std::function<void()> wake) : wake_(std::move(wake)), thread_([this] { run(); }) {}

Watcher::~Watcher() {
    const std::scoped_lock lock(mutex_);
    is_stopping_ = true;
    sleep_.notify_one();
}

void Watcher::watch(std::shared_ptr<const WatchList> list) {
    const std::scoped_lock lock(mutex_);
    list_ = std::move(list);
}

void Watcher::run() {
    using Changes = std::map<fs::path, DiskState>;
    std::weak_ptr<const WatchList> reported_list;
    Changes reported;
    Changes unsettled;
    std::chrono::steady_clock::time_point busy_until;
    for (int waits = 0;;) {
        std::unique_lock lock(mutex_);
        const auto interval = std::chrono::steady_clock::now() < busy_until ? busy_poll_interval : poll_interval;
        if (sleep_.wait_for(lock, waits > 0 ? settling_time : interval, [&] { return is_stopping_; })) return;
        const std::shared_ptr<const WatchList> list = list_;
        lock.unlock();

        Changes changes = list ? list->changes() : Changes{};
        if (reported_list.lock() != list) reported.clear();
        if (changes == reported) {
            waits = 0;
        } else if ((waits > 0 && changes == unsettled) || waits == most_settling_waits) {
            reported_list = list;
            reported = std::move(changes);
            waits = 0;
            busy_until = std::chrono::steady_clock::now() + busy_time;
            changed_ = true;
            wake_();
        } else {
            unsettled = std::move(changes);
            ++waits;
        }
    }
}

}  // namespace md3
