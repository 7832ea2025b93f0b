#pragma once

#include "md3/core/undo_history.h"
#include "ui/session/command.h"

namespace ui {

enum class UndoDirection { back, forward };

/// Makes the commands "PREFIX.undo" and "PREFIX.redo". `title_of` names the next step in a direction, and is empty if
/// there is none. `take_step` moves over that step.
CommandList undo_commands(std::string_view prefix, Notice& notice,
                          const std::function<std::string(UndoDirection)>& title_of,
                          const std::function<void(UndoDirection)>& take_step);

template <typename Change>
std::string next_title(const md3::UndoHistory<Change>& history, UndoDirection direction) {
    return direction == UndoDirection::back ? history.undo_title() : history.redo_title();
}

template <typename Change>
Change& take_next(md3::UndoHistory<Change>& history, UndoDirection direction) {
    return direction == UndoDirection::back ? history.undo() : history.redo();
}

}  // namespace ui
