#include "md3/core/undo_history.h"

#include "tests/support/support.h"

namespace md3::test {
namespace {

TEST(UndoHistory, AGestureIsOneStepAndANewStepEndsRedo) {
    UndoHistory<int> history;
    int value = 0;
    for (const int dragged : {1, 2, 3}) replace_undoably(value, dragged, history, "Drag", 7);
    for (const int typed : {4, 5}) replace_undoably(value, typed, history, "Type", no_gesture);
    EXPECT_EQ(history.steps_done(), 3U);
    for (const int earlier : {4, 3, 0}) {
        std::swap(value, history.undo());
        EXPECT_EQ(value, earlier);
    }
    EXPECT_EQ(history.undo_title(), "");
    EXPECT_EQ(history.redo_title(), "Drag");
    std::swap(value, history.redo());
    EXPECT_EQ(value, 3);

    replace_undoably(value, 9, history, "Drag", 7);
    EXPECT_FALSE(history.can_redo());
    EXPECT_EQ(history.next_to_undo(), 3);
}

TEST(UndoHistory, ALimitForgetsTheOldestStepsButNeverTheLatest) {
    UndoHistory<std::size_t> history;
    for (const std::size_t cost : {5U, 5U, 5U, 20U}) history.add(std::to_string(cost), cost);
    history.limit(24, std::identity());
    EXPECT_EQ(history.steps_done(), 2U);
    history.limit(1, std::identity());
    EXPECT_EQ(history.steps_done(), 1U);
    EXPECT_EQ(history.undo_title(), "20");
}

}  // namespace
}  // namespace md3::test
