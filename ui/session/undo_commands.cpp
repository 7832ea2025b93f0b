#include "ui/session/undo_commands.h"

#include <fmt/core.h>

namespace ui {

CommandList undo_commands(std::string_view prefix, Notice& notice,
                          const std::function<std::string(UndoDirection)>& title_of,
                          const std::function<void(UndoDirection)>& take_step) {
    CommandList commands;
    for (const UndoDirection direction : {UndoDirection::back, UndoDirection::forward}) {
        const bool undoes = direction == UndoDirection::back;
        const Then run = [=, &notice] {
            inform(notice, (undoes ? "Undid: " : "Redid: ") + title_of(direction));
            take_step(direction);
        };
        commands.push_back({.id = fmt::format("{}.{}", prefix, undoes ? "undo" : "redo"),
                            .title = undoes ? "Undo" : "Redo",
                            .menu = "Edit",
                            .shortcut = undoes ? "Ctrl+Z" : "Ctrl+Shift+Z",
                            .run = run,
                            .needs = {undoes ? "something to undo" : "something to redo",
                                      [=] { return !title_of(direction).empty(); }}});
    }
    return commands;
}

}  // namespace ui
