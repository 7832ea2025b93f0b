#include <fmt/core.h>

#include <algorithm>

#include "md3/view/arguments.h"
#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"
#include "ui/loading.h"

namespace ui {
namespace {

void use_game_folders(State& state) {
    state.request.places.bases = bases_of(state.settings, state.own_bases);
    if (state.cast) load(state);
}

void add_game_folder(State& state, Argument folder) {
    const std::string name = md3::utf8_of(md3::tidy_path(md3::disk_path(folder)));
    std::erase(state.settings.game_folders, name);
    state.settings.game_folders.push_back(name);
    use_game_folders(state);
}

}  // namespace

std::vector<Command> file_commands() {
    return {
        {.id = "file.open",
         .title = "Open…",
         .menu = "File",
         .shortcut = "Ctrl+O",
         .help = "A player's folder or any file in it, an MD3, a pk3 or zip, or a game folder",
         .run =
             [](State& state, Argument) {
                 browse(state, {.title = "Open",
                                .wants = Wanted::file_or_folder,
                                .extensions = {"md3", "skin", "cfg", "pk3", "zip"},
                                .command = "file.open_path"});
             },
         .needs_cast = false},
        {.id = "file.open_path",
         .run = [](State& state, Argument path) { open_path(state, md3::disk_path(path)); },
         .needs_cast = false},
        {.id = "file.drop",
         .run = [](State& state, Argument path) { open_path(state, md3::disk_path(path)); },
         .needs_cast = false},
        {.id = "file.samples",
         .title = "Open the samples",
         .menu = "File",
         .run = [](State& state, Argument) { open_path(state, state.samples); },
         .needs_cast = false},
        {.id = "file.game_folders",
         .title = "Game folders…",
         .menu = "File",
         .help = "Content that is searched under whatever you open, for the game's weapons and shared images",
         .run = [](State& state, Argument) { show_game_folders(state); },
         .needs_cast = false},
        {.id = "file.add_game_folder", .run = add_game_folder, .needs_cast = false},
        {.id = "file.remove_game_folder",
         .run =
             [](State& state, Argument folder) {
                 std::erase(state.settings.game_folders, folder);
                 use_game_folders(state);
             },
         .needs_cast = false},
        {.id = "file.copy_command",
         .title = "Copy as command",
         .menu = "File",
         .shortcut = "Ctrl+Shift+C",
         .help = "The command line that renders this view",
         .run =
             [](State& state, Argument) {
                 std::vector<std::string> words = md3::scene_arguments(current_view(state));
                 words.push_back(fmt::format("--size={}x{}", state.viewport.size.x, state.viewport.size.y));
                 ImGui::SetClipboardText(
                     fmt::format("md3lab render {} -o picture.png", md3::shell_line(words)).c_str());
                 inform(state, "Copied the command");
             }},
        {.id = "file.reload",
         .title = "Reload",
         .menu = "-File",
         .shortcut = "F5",
         .help =
             "Saved files reload by themselves. This also lets go of the last good version of a broken or deleted one",
         .run = [](State& state, Argument) { load(state, AfterLoad::forget_stale); }},
        toggle(
            {.id = "file.as_game",
             .title = "As the game loads it",
             .menu = "File",
             .help = "Leaves out whatever md3lab rescued: files in another letter case, images found by name, files "
                     "that the game refuses",
             .run = [](State& state, Argument) { load(state); }},
            [](auto& state) -> auto& { return state.request.as_game; }),
        {.id = "file.quit",
         .title = "Quit",
         .menu = "-File",
         .shortcut = "Ctrl+Q",
         .run = [](State& state, Argument) { state.quitting = true; },
         .needs_cast = false},
    };
}

}  // namespace ui
