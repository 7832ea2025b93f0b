#include "ui/session/worker.h"

#include <algorithm>

#include "md3/core/error.h"
#include "md3/files/system.h"
#include "ui/session/command.h"

namespace ui {

Worker::Worker(Then wake, Notice& notice, Priority priority)
    : wake_(std::move(wake)), notice_(notice), thread_([this, priority] { run(priority); }) {}

Worker::~Worker() {
    const std::scoped_lock lock(mutex_);
    is_stopping_ = true;
    arrived_.notify_all();
}

void Worker::cancel(const std::string& name) {
    latest_.erase(name);
    const std::scoped_lock lock(mutex_);
    std::erase_if(waiting_, [&](const Posted& one) { return one.name == name; });
}

void Worker::post(const std::string& name, Job job) {
    cancel(name);
    latest_[name] = ++posted_;
    const std::scoped_lock lock(mutex_);
    waiting_.push_back({name, posted_, std::move(job), {}});
    arrived_.notify_one();
}

void Worker::hurry(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    const auto job = std::ranges::find(waiting_, name, &Posted::name);
    if (job != waiting_.end()) std::rotate(waiting_.begin(), job, std::next(job));
}

void Worker::set_paused(bool paused) {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(is_paused_, paused) && !paused) arrived_.notify_all();
}

void Worker::give_way() {
    std::unique_lock lock(mutex_);
    arrived_.wait(lock, [&] { return is_stopping_ || !is_paused_; });
}

bool Worker::finish() {
    std::unique_lock lock(mutex_);
    const std::vector<Posted> done = std::exchange(done_, {});
    lock.unlock();
    for (const Posted& one : done) {
        const auto latest = latest_.find(one.name);
        if (latest == latest_.end() || latest->second != one.number) continue;
        latest_.erase(latest);
        if (one.result) attempt(notice_, one.result);
    }
    return !done.empty();
}

void Worker::run(Priority priority) {
    if (priority == Priority::low) md3::lower_thread_priority();
    std::unique_lock lock(mutex_);
    while (true) {
        arrived_.wait(lock, [&] { return is_stopping_ || (!is_paused_ && !waiting_.empty()); });
        if (is_stopping_) return;
        Posted next = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        try {
            next.result = next.job();
        } catch (...) {
            next.result = [this, message = md3::caught_message()] { report_error(notice_, message); };
        }
        next.job = nullptr;
        lock.lock();
        done_.push_back(std::move(next));
        wake_();
    }
}

}  // namespace ui
