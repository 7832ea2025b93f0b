#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <string>
#include <thread>
#include <vector>

namespace ui {

struct State;

/// Runs slow work on a thread of its own, and hands each result back to the UI thread.
class Worker {
public:
    using Finish = std::function<void(State&)>;
    /// It must not touch the State; what it returns may.
    using Job = std::function<Finish()>;

    /// `wake` is called on the worker's thread when there is a result. `on_error` stands in for a job or a result
    /// that threw.
    Worker(std::function<void()> wake, std::function<Finish(std::string)> on_error);

    /// A later job of the same name outdates this one: it is not started, or its result is dropped.
    void post(const std::string& name, Job job);
    void cancel(const std::string& name);
    /// Applies the results that are ready, and returns whether there were any.
    bool finish(State& state);

    [[nodiscard]] bool is_busy(const std::string& name) const { return latest_.contains(name); }
    [[nodiscard]] bool is_busy() const { return !latest_.empty(); }

private:
    struct Task {
        std::string name;
        std::uint64_t number;
        Job job;
        Finish result;
    };
    void run(const std::stop_token& stop);

    std::function<void()> wake_;
    std::function<Finish(std::string)> on_error_;
    std::map<std::string, std::uint64_t> latest_;  ///< Only the UI thread uses it.
    std::uint64_t posted_ = 0;
    std::mutex mutex_;
    std::condition_variable_any arrived_;
    std::deque<Task> waiting_;
    std::vector<Task> done_;
    std::jthread thread_;
};

}  // namespace ui
