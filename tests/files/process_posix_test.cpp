#include <sys/resource.h>
#include <future>

#include "md3/files/process.h"
#include "md3/files/system.h"
#include "tests/support/support.h"

namespace md3::test {
namespace {

TEST(Process, AProgramThatCrashesOrHangsIsOutlived) {
    using namespace std::chrono_literals;
    const TempFolder folder(
        Files{{"well $HOME", "printf done"}, {"crash", "kill -SEGV $$"}, {"hang", "exec sleep 600"}});
    const auto run = [&](const char* script, std::chrono::milliseconds patience, bool cancelled = false) {
        return run_program("/bin/sh", folder / script, patience, std::atomic(cancelled));
    };
    EXPECT_EQ(run("well $HOME", 10min).output, "done");
    EXPECT_EQ(run("crash", 10min).end, ProgramRun::End::failed);
    EXPECT_EQ(run("hang", 30ms).end, ProgramRun::End::too_slow);
    EXPECT_EQ(run("hang", 10min, true).end, ProgramRun::End::cancelled);
}

TEST(Process, OnlyTheThreadThatAsksGivesWay) {
    const int usual = getpriority(PRIO_PROCESS, 0);
    auto lowered = std::async(std::launch::async, [] {
        lower_thread_priority();
        return getpriority(PRIO_PROCESS, 0);
    });
    EXPECT_EQ(lowered.get(), std::min(usual + 10, PRIO_MAX - 1));
    EXPECT_EQ(getpriority(PRIO_PROCESS, 0), usual);
}

}  // namespace
}  // namespace md3::test
