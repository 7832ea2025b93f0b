#include "ui/session/tasks.h"

#include <utility>

namespace ui {

void Tasks::start(std::string title, std::function<Then(md3::Progress&)> work) {
    start_in_steps(std::move(title), nullptr);
    worker_.post("task", [work = std::move(work), progress = current_->progress] { return work(*progress); });
}

void Tasks::start_in_steps(std::string title, std::function<void(md3::Progress&)> step) {
    cancel();
    current_ = {std::move(title), std::make_shared<md3::Progress>(), std::move(step)};
}

void Tasks::cancel() {
    if (current_) current_->progress->cancelled = true;
    current_.reset();
    worker_.cancel("task");
}

bool Tasks::advance() {
    const bool finished = worker_.finish();
    if (current_ && current_->step) {
        const Task task = *current_;  // The step may replace it.
        if (!attempt(notice_, [&] { task.step(*task.progress); })) cancel();
        return true;
    }
    if (!worker_.is_busy()) current_.reset();
    return finished;
}

}  // namespace ui
