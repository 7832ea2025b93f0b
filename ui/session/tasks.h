#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "md3/core/progress.h"
#include "ui/session/worker.h"

namespace ui {

struct Task {
    std::string title;
    std::shared_ptr<md3::Progress> progress;
    std::function<void(md3::Progress&)> step;
};

/// Slow work that the user waits for, and can cancel. Starting one task cancels the one that is under way.
class Tasks {
public:
    Tasks(Then wake, Notice& notice) : notice_(notice), worker_(std::move(wake), notice) {}
    Tasks(const Tasks&) = delete;
    Tasks& operator=(const Tasks&) = delete;
    ~Tasks() { cancel(); }

    /// Runs it off the UI thread.
    void start(std::string title, std::function<Then(md3::Progress&)> work);

    /// For work that needs the UI thread, as drawing does: `step` is called once for each frame, until it starts
    /// another task or cancels.
    void start_in_steps(std::string title, std::function<void(md3::Progress&)> step);

    void cancel();

    /// Takes a step or a result. Returns whether anything happened.
    bool advance();

    [[nodiscard]] const std::optional<Task>& current() const { return current_; }

private:
    Notice& notice_;
    std::optional<Task> current_;
    Worker worker_;
};

}  // namespace ui
