#include <latch>

#include "tests/support/support.h"
#include "ui/state.h"

namespace md3::test {
namespace {

TEST(Worker, AResultThatFailsIsReportedAndTheNextStillArrives) {
    const auto window = renderer::GlWindow::headless();
    renderer::Renderer drawer;
    std::latch both_ready(2);
    ui::State state(drawer, [&] { both_ready.count_down(); });
    state.background.post("first", [] { return [](ui::State&) { throw std::logic_error("a.rig: it is gone"); }; });
    state.background.post("second", [] { return [](ui::State& later) { later.selected_tag = "tag_head"; }; });
    both_ready.wait();
    EXPECT_TRUE(state.background.finish(state));
    EXPECT_EQ(state.notice.text, "Internal error: a.rig: it is gone");
    EXPECT_EQ(state.selected_tag, "tag_head");
    EXPECT_FALSE(state.background.is_busy());
}

}  // namespace
}  // namespace md3::test
