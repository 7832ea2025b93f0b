#pragma once

#include <optional>

#include "md3/core/undo_history.h"
#include "ui/session/notice.h"
#include "ui/session/question.h"

namespace ui {

/// The part of a session through which the user is told and asked. A function that needs no more takes only this.
struct Dialogue {
    Notice notice;
    std::optional<Question> question;  ///< At most one is open.
    md3::Gesture gesture = 1;          ///< It changes whenever no control is active, which ends an undo step.
};

/// Puts a question in place of any that is open.
inline void ask(Dialogue& dialogue, Question question) {
    dialogue.question = std::move(question);
}

}  // namespace ui
