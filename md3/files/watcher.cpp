#include "md3/files/watcher.h"

#include <chrono>

namespace md3 {
namespace {

constexpr std::chrono::milliseconds poll_interval{100};
/// A change must hold still this long, so that a save in several steps is mostly seen as one.
constexpr std::chrono::milliseconds settling_time{20};
constexpr int most_settling_waits = 5;

}  // namespace

Watcher::Watcher(std::function<void()> wake)
    : wake_(std::move(wake)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Watcher::watch(std::shared_ptr<const WatchList> list) {
    const std::scoped_lock lock(mutex_);
    list_ = std::move(list);
}

void Watcher::run(const std::stop_token& stop) {
    using Changes = std::map<fs::path, DiskState>;
    std::weak_ptr<const WatchList> reported_list;
    Changes reported;
    Changes unsettled;
    for (int waits = 0; !stop.stop_requested();) {
        std::unique_lock lock(mutex_);
        sleep_.wait_for(lock, stop, waits > 0 ? settling_time : poll_interval, [] { return false; });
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
            changed_ = true;
            wake_();
        } else {
            unsettled = std::move(changes);
            ++waits;
        }
    }
}

}  // namespace md3
