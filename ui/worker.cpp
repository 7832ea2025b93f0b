#include "ui/worker.h"

#include <utility>

#include "md3/core/error.h"

namespace ui {

Worker::Worker(std::function<void()> wake, std::function<Finish(std::string)> on_error)
    : wake_(std::move(wake)),
      on_error_(std::move(on_error)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Worker::cancel(const std::string& name) {
    latest_.erase(name);
    const std::scoped_lock lock(mutex_);
    std::erase_if(waiting_, [&](const Task& task) { return task.name == name; });
}

void Worker::post(const std::string& name, Job job) {
    cancel(name);
    latest_[name] = ++posted_;
    const std::scoped_lock lock(mutex_);
    waiting_.push_back({name, posted_, std::move(job), {}});
    arrived_.notify_one();
}

bool Worker::finish(State& state) {
    std::unique_lock lock(mutex_);
    const std::vector<Task> done = std::exchange(done_, {});
    lock.unlock();
    for (const Task& task : done) {
        const auto latest = latest_.find(task.name);
        if (latest == latest_.end() || latest->second != task.number) continue;
        latest_.erase(latest);
        try {
            task.result(state);
        } catch (...) {
            on_error_(md3::caught_message())(state);
        }
    }
    return !done.empty();
}

void Worker::run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (arrived_.wait(lock, stop, [&] { return !waiting_.empty(); }) && !stop.stop_requested()) {
        Task task = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        try {
            task.result = task.job();
        } catch (...) {
            task.result = on_error_(md3::caught_message());
        }
        task.job = nullptr;
        lock.lock();
        done_.push_back(std::move(task));
        wake_();
    }
}

}  // namespace ui
