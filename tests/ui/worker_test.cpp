#include <atomic>

#include "md3/core/error.h"
#include "tests/support/support.h"
#include "ui/session/tasks.h"

namespace md3::test {
namespace {

/// GCC 12's semaphores and latches can miss their release on Windows.
void wait_for_count(const std::atomic<int>& count, int wanted) {
    while (count < wanted) std::this_thread::yield();
}

TEST(Worker, AResultThatFailsIsReportedAndTheNextStillArrives) {
    std::atomic<int> ready = 0;
    ui::Notice notice;
    ui::Worker worker([&] { ++ready; }, notice);
    bool has_arrived = false;
    worker.post("first", [] { return [] { throw std::logic_error("a.rig: it is gone"); }; });
    worker.post("second", [&] { return [&] { has_arrived = true; }; });
    wait_for_count(ready, 2);
    EXPECT_TRUE(worker.finish());
    EXPECT_EQ(notice.text, "Internal error: a.rig: it is gone");
    EXPECT_TRUE(has_arrived);
    EXPECT_FALSE(worker.is_busy());
}

TEST(Worker, ALaterJobOfTheSameNameOutdatesAResult) {
    std::atomic<int> ready = 0;
    ui::Notice notice;
    ui::Worker worker([&] { ++ready; }, notice);
    std::vector<int> arrived;
    for (const int number : {1, 2}) {
        worker.post("load", [&, number] { return [&, number] { arrived.push_back(number); }; });
        wait_for_count(ready, number);
    }
    worker.finish();
    EXPECT_THAT(arrived, ElementsAre(2));
}

TEST(Tasks, AStepThatFailsEndsItsTask) {
    ui::Notice notice;
    ui::Tasks tasks([] {}, notice);
    int steps = 0;
    tasks.start_in_steps("Drawing", [&](Progress&) {
        if (++steps == 3) fail("the disk is full");
    });
    while (tasks.advance()) {
    }
    EXPECT_EQ(steps, 3);
    EXPECT_FALSE(tasks.current());
    EXPECT_EQ(notice.text, "The disk is full");
}

}  // namespace
}  // namespace md3::test
