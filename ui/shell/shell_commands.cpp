#include "ui/shell/shell_commands.h"

#include <fmt/core.h>

#include "md3/files/file_dialog.h"
#include "ui/dialogs/game_folders.h"
#include "ui/shell/help.h"
#include "ui/shell/palette.h"

namespace ui {
namespace {

/// Marks a command as one that also works while nothing is open.
Command at_any_time(Command command) {
    command.needs_scene = false;
    return command;
}

void choose_what_to_open(Shell& shell, bool prefers_folder) {
    std::vector<std::string> extensions{"md3", "iqm", "mdr", "skin", "cfg", "pk3", "zip"};
    for (const ModeEntry& entry : shell.modes)
        extensions.insert(extensions.end(), entry.info.extensions.begin(), entry.info.extensions.end());
    ask(shell.session, PathQuestion{"Open",
                                    Wanted::file_or_folder,
                                    extensions,
                                    {},
                                    [&shell](const md3::fs::path& path) { open_when_saved(shell, path); },
                                    prefers_folder});
}

void recover(Shell& shell) {
    if (!offer_recovery(shell.session, shell.recovery)) inform(shell.session.notice, "There is nothing to recover");
}

void quit(Shell& shell) {
    when_all_is_saved(shell.session, shell.recovery.documents, [&shell] { shell.quitting = true; });
}

CommandList opening_commands(Shell& shell) {
    return {
        at_any_time(
            {.id = "file.open",
             .title = "Open…",
             .menu = "File",
             .shortcut = "Ctrl+O",
             .help = "A player's folder or any file in it, an MD3, a pk3 or zip, a game folder, or a model to import",
             .run = [&shell] { choose_what_to_open(shell, false); }}),
        at_any_time({.id = "file.open_folder",
                     .title = "Open a folder…",
                     .menu = "File",
                     .help = "A player's, a mod's or a game's",
                     .run = [&shell] { choose_what_to_open(shell, true); }}),
        at_any_time({.id = "file.samples",
                     .title = "Open the samples",
                     .menu = "File",
                     .run = [&shell] { open_when_saved(shell, shell.session.samples); }}),
        at_any_time({.id = "file.recover",
                     .title = "Recover unsaved work…",
                     .menu = "File",
                     .help = "Edits, a rig, a recipe or a recording from a window that did not close properly",
                     .run = [&shell] { recover(shell); }}),
        at_any_time(
            {.id = "file.game_folders",
             .title = "Game folders…",
             .menu = "File",
             .help = "Content that is searched under whatever you open, for the game's weapons and shared images",
             .run = [&shell] { show_game_folders(shell.gui, shell.session); }}),
    };
}

CommandList mode_commands(Shell& shell) {
    CommandList all;
    for (std::size_t i = 0; i < shell.modes.size(); ++i) {
        const ModeInfo& info = shell.modes[i].info;
        all.push_back({mode_command(info), info.name + " mode", "View/Mode", fmt::format("Ctrl+{}", i + 1), info.help,
                       [&shell, i] { enter_mode(shell, i); }, [&shell, i] { return shell.mode_index == i; }});
    }
    return all;
}

/// A step of 0 goes back to the display's own scale.
Command rescale(Shell& shell, const char* id, const char* title, const char* shortcut, float step) {
    return at_any_time({id, title, "View/Interface", shortcut, {}, [&shell, step] {
                            shell.session.settings.scale =
                                step == 0 ? 0 : std::clamp(shell.gui.theme.scale + step, 0.75F, 3.0F);
                        }});
}

CommandList last_commands(Shell& shell) {
    return {
        rescale(shell, "interface.larger", "Larger interface", "Ctrl+=", 0.25F),
        rescale(shell, "interface.smaller", "Smaller interface", "Ctrl+-", -0.25F),
        rescale(shell, "interface.usual", "Interface at the display's scale", "Ctrl+0", 0),
        at_any_time({.id = "help.palette",
                     .title = "Find anything…",
                     .menu = "Help",
                     .shortcut = "Ctrl+P",
                     .run = [&shell] { ask(shell.session, palette(shell)); }}),
        at_any_time({.id = "help.shortcuts",
                     .title = "Keys and mouse",
                     .menu = "Help",
                     .shortcut = "F1",
                     .run = [&shell] { ask(shell.session, shortcut_sheet(shell.gui, shell.current())); }}),
        at_any_time({.id = "file.quit",
                     .title = "Quit",
                     .menu = "-File",
                     .shortcut = "Ctrl+Q",
                     .run = [&shell] { quit(shell); }}),
    };
}

}  // namespace

std::string mode_command(const ModeInfo& info) {
    return "mode." + md3::lower(info.name);
}

CommandList with_shell_commands(Shell& shell, const CommandList& own) {
    // Our own dialog opens files and folders alike.
    CommandList all = joined(
        {md3::has_file_dialogs() ? opening_commands(shell) : without(opening_commands(shell), {"file.open_folder"}),
         mode_commands(shell), own, last_commands(shell)});
    for (const char* customary_first : {"Edit", "File"})
        std::stable_partition(all.begin(), all.end(),
                              [&](const Command& command) { return top_menu_of(command) == customary_first; });
    return all;
}

}  // namespace ui
