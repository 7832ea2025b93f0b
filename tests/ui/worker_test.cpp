#include <atomic>

#include "md3/core/error.h"
#include "tests/support/test_shell.h"
#include "ui/session/loading.h"
#include "ui/session/tasks.h"

namespace md3::test {
namespace {

/// For a job that ought to wait, and would otherwise not.
constexpr auto time_to_start = std::chrono::milliseconds(20);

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

TEST(Worker, AJobThatGivesWayWaitsOutAPauseButNotTheWorkersEnd) {
    std::atomic<int> steps = 0;
    std::atomic<int> pauses = 0;
    ui::Notice notice;
    {
        ui::Worker worker([] {}, notice);
        worker.post("job", [&] {
            for (const int pause : {1, 2}) {
                ++steps;
                wait_for_count(pauses, pause);
                worker.give_way();
            }
            ++steps;
            return ui::Then();
        });
        for (const int pause : {1, 2}) {
            worker.set_paused(false);
            wait_for_count(steps, pause);
            worker.set_paused(true);
            ++pauses;
            std::this_thread::sleep_for(time_to_start);
            EXPECT_EQ(steps, pause);
        }
    }
    EXPECT_EQ(steps, 3);
}

TEST(Workers, ALoadGoesFirstThenItsUpkeepAndThenTheSurvey) {
    const TempFolder home(Files{});
    TestShell user(home, {});
    ui::Session& session = user.session;
    std::string order;
    const auto job = [&](char letter) { return [&, letter] { return [&, letter] { order += letter; }; }; };
    std::atomic<int> may_load = 0;
    session.loader.post("job", [&] {
        wait_for_count(may_load, 1);
        return job('l')();
    });
    ui::take_results(session);
    session.surveyor.post("job", job('s'));
    session.upkeep.post("job", job('u'));
    std::this_thread::sleep_for(time_to_start);
    ui::take_results(session);
    ++may_load;
    user.settle();
    EXPECT_EQ(order, "lus");
}

TEST(Workers, ACheckGoesBeforeTheTilesThatWait) {
    const TempFolder home(moved_to("game", tiny_game()));
    TestShell user(home, home / "game");
    ui::Session& session = user.session;
    session.checks.findings.reset();
    bool was_checked = false;
    session.upkeep.set_paused(true);
    session.upkeep.post("tile", [&] { return [&] { was_checked = session.checks.findings.has_value(); }; });
    user.run("file.reload");
    EXPECT_TRUE(was_checked);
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
