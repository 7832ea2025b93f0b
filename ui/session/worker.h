#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "ui/session/notice.h"

namespace ui {

/// Runs slow work on a thread of its own, and hands each result back to the UI thread.
class Worker {
public:
    /// It must touch nothing that the UI thread does; what it returns may.
    using Job = std::function<Then()>;

    /// On few cores, low work leaves the frames their time.
    enum class Priority { normal, low };

    /// `wake` is called on the worker's thread when there is a result. A job or result that throws is told of in
    /// `notice`.
    Worker(Then wake, Notice& notice, Priority priority = Priority::normal);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// A later job of the same name outdates this one: it is not started, or its result is dropped.
    void post(const std::string& name, Job job);
    /// Puts it before all others that wait.
    void hurry(const std::string& name);
    void cancel(const std::string& name);

    /// While it is paused it starts no job, and one that has started stops at its next `give_way`.
    void set_paused(bool paused);
    /// For a job to call between its steps, with no lock held. It returns when the worker is not paused.
    void give_way();

    /// Applies the results that are ready, and returns whether there were any.
    bool finish();

    [[nodiscard]] bool is_busy(const std::string& name) const { return latest_.contains(name); }
    [[nodiscard]] bool is_busy() const { return !latest_.empty(); }

private:
    struct Posted {
        std::string name;
        std::uint64_t number;
        Job job;
        Then result;
    };

    void run(Priority priority);

    Then wake_;
    Notice& notice_;
    std::map<std::string, std::uint64_t> latest_;  ///< Only the UI thread uses it.
    std::uint64_t posted_ = 0;
    std::mutex mutex_;
    std::condition_variable arrived_;
    bool is_stopping_ = false;  ///< Waiting on a stop token takes a semaphore, which can miss its release in GCC 12.
    bool is_paused_ = false;
    std::deque<Posted> waiting_;
    std::vector<Posted> done_;
    std::jthread thread_;
};

}  // namespace ui
