#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"

namespace ui {

std::vector<Command> help_commands() {
    return {
        {.id = "help.palette",
         .title = "Find a command…",
         .menu = "Help",
         .shortcut = "Ctrl+P",
         .run = [](State& state, Argument) { show_palette(state); },
         .needs_scene = false},
        {.id = "help.shortcuts",
         .title = "Keys and mouse",
         .menu = "Help",
         .shortcut = "F1",
         .run = [](State& state, Argument) { show_shortcuts(state); },
         .needs_scene = false},
    };
}

}  // namespace ui
