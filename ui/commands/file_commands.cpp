#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "md3/core/error.h"
#include "md3/edit/new_player.h"
#include "md3/edit/skins.h"
#include "md3/rig/rig.h"
#include "md3/view/arguments.h"
#include "ui/build/rig_files.h"
#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"
#include "ui/editing.h"
#include "ui/loading.h"

namespace ui {
namespace {

/// The other bases stay: those of the command line, of an open rig, or of what a baked rig was built on.
void use_game_folders(State& state, std::vector<std::string> folders) {
    std::vector<md3::fs::path>& bases = state.request.roots.bases;
    // Under a rig, the samples lie beneath all else.
    const int first = state.request.roots.path.empty() && !bases.empty() && bases.front() == state.samples ? 1 : 0;
    for (const std::string& old : std::exchange(state.settings.game_folders, std::move(folders))) {
        const auto found = std::find(bases.begin() + first, bases.end(), md3::disk_path(old));
        if (found != bases.end()) bases.erase(found);
    }
    const std::vector<md3::fs::path> added = bases_of(state.settings, {});
    bases.insert(bases.begin() + first, added.begin(), added.end());
    if (state.loaded) load(state);
}

bool is_player(const State& state) {
    return state.figure().player.has_value();
}

void open_when_saved(State& state, Argument path) {
    const md3::fs::path place = md3::tidy_path(md3::disk_path(path));
    when_nothing_is_unsaved(state, [place](State& later) {
        if (md3::is_rig_path(place)) return when_rig_is_saved(later, [place](State& last) { open_rig(last, place); });
        if (later.mode == Mode::build) enter_mode(later, Mode::view);
        open_path(later, place);
    });
}

/// An image goes to the surface that it lands on, or else to the selected one. Anything else is opened.
void take_drop(State& state, Argument path) {
    if (!state.loaded || state.mode != Mode::view || !md3::is_image_name(path)) return open_when_saved(state, path);
    if (const auto hit = surface_at(state, state.drop_point)) run(state, "surface.select", hit->first);
    if (!selected_surface(state)) md3::fail("drop an image on the surface that should wear it");
    run(state, "surface.set_material", path);
}

bool edit_and_save(State& state, std::string title, Change change) {
    if (!edit(state, std::move(title), std::move(change))) return false;
    save(state);
    return true;
}

void ask_for_new_skin(State& state, Argument /*unused*/) {
    ask_name(state, {"Save as a new skin",
                     "Writes its three skin files and an icon. Unsaved changes to the present skin's files go to the "
                     "new one alone.",
                     "", "Save", [](State& now, Argument name, std::size_t) {
                         return edit_and_save(now, "New skin " + name, [&](md3::Editor& editor) {
                             md3::save_as_new_skin(editor, now.figure(), name, render_icon(now));
                         });
                     }});
}

/// It is the new player's copies that follow the paint program from now on.
void move_painted_images(State& state, const std::string& new_player) {
    const md3::PlayerEntry& player = state.figure().player.value();
    const std::string from = player.folder + '/';
    for (auto& [copy, image] : std::exchange(state.editing.painted, {})) {
        const std::string moved = fmt::format("{}/{}/{}", player.game->player_folders[0], new_player,
                                              copy.substr(std::min(from.size(), copy.size())));
        state.editing.painted[md3::starts_ignoring_case(copy, from) ? moved : copy] = std::move(image);
    }
}

void ask_for_new_player(State& state, Argument /*unused*/) {
    ask_name(state,
             {"Save as a new player",
              "Copies its files, sounds and scripts, and rewrites their paths. Unsaved edits go to the copy alone.", "",
              "Save", [](State& now, Argument name, std::size_t) {
                  md3::Loader loader(now.loaded->content, *now.cache, {.pixels = false});
                  return edit_and_save(now, "New player " + name, [&](md3::Editor& editor) {
                      md3::save_as_new_player(editor, loader, now.loaded->catalogue, now.figure(), name);
                      move_painted_images(now, name);
                  });
              }});
}

void copy_command(State& state, Argument /*unused*/) {
    md3::View view = current_view(state);
    view.size = state.viewport.size;
    if (!state.settings.smooth_edges) view.samples = 1;
    // What is hidden stays so through a change of weapon or head, but the command line takes only names that it has.
    const md3::Keys keys = md3::keys_of(*state.loaded);
    md3::Display& display = view.display;
    std::erase_if(display.hidden_surfaces, [&](const std::string& key) { return !keys.surfaces.contains(key); });
    std::erase_if(display.hidden_tags, [&](const std::string& key) { return !keys.tags.contains(key); });
    for (std::string* key : {&display.solo_surface, &display.selected_surface}) {
        if (!keys.surfaces.contains(*key)) key->clear();
    }
    ImGui::SetClipboardText(
        fmt::format("md3lab render {} -o picture.png", md3::shell_line(md3::scene_arguments(view))).c_str());
    inform(state, state.draft.unsaved().empty() ? "Copied the command"
                                                : "Copied the command, which will not show your unsaved edits");
}

void add_game_folder(State& state, Argument folder) {
    const std::string name = md3::utf8_of(md3::tidy_path(md3::disk_path(folder)));
    std::vector<std::string> folders = state.settings.game_folders;
    std::erase(folders, name);
    folders.push_back(name);
    use_game_folders(state, std::move(folders));
}

void remove_game_folder(State& state, Argument folder) {
    std::vector<std::string> folders = state.settings.game_folders;
    std::erase(folders, folder);
    use_game_folders(state, std::move(folders));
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
                                .extensions = {"md3", "skin", "cfg", "pk3", "zip", "rig"},
                                .command = "file.open_path"});
             },
         .needs_scene = false},
        {.id = "file.open_path", .run = open_when_saved, .needs_scene = false},
        {.id = "file.drop", .run = take_drop, .needs_scene = false},
        {.id = "file.samples",
         .title = "Open the samples",
         .menu = "File",
         .run = [](State& state, Argument) { open_when_saved(state, md3::utf8_of(state.samples)); },
         .needs_scene = false},
        {.id = "file.game_folders",
         .title = "Game folders…",
         .menu = "File",
         .help = "Content that is searched under whatever you open, for the game's weapons and shared images",
         .run = [](State& state, Argument) { show_game_folders(state); },
         .needs_scene = false},
        {.id = "file.add_game_folder", .run = add_game_folder, .needs_scene = false},
        {.id = "file.remove_game_folder", .run = remove_game_folder, .needs_scene = false},
        {.id = "file.save",
         .title = "Save",
         .menu = "-File",
         .shortcut = "Ctrl+S",
         .help = "Writes all edits or none, and keeps a backup",
         .run = [](State& state, Argument) { save(state); },
         .enabled = [](const State& state) { return !state.draft.unsaved().empty(); },
         .modes = all_but(Mode::build)},
        {.id = "file.save_into",
         .run = [](State& state, Argument folder) { save_into(state, md3::disk_path(folder), false); }},
        {.id = "file.save_all_into",
         .run = [](State& state, Argument folder) { save_into(state, md3::disk_path(folder), true); }},
        {.id = "file.recover",
         .title = "Recover unsaved work…",
         .menu = "File",
         .help = "Edits, a rig or a recording from a window that did not close properly",
         .run =
             [](State& state, Argument) {
                 if (!offer_recovery(state)) inform(state, "There is nothing to recover");
             },
         .needs_scene = false},
        {.id = "file.new_skin",
         .title = "Save as a new skin…",
         .menu = "File",
         .run = ask_for_new_skin,
         .enabled = is_player,
         .modes = only(Mode::view)},
        {.id = "file.new_player",
         .title = "Save as a new player…",
         .menu = "File",
         .run = ask_for_new_player,
         .enabled = is_player,
         .modes = only(Mode::view)},
        {.id = "file.copy_command",
         .title = "Copy as command",
         .menu = "-File",
         .shortcut = "Ctrl+Shift+C",
         .help = "The command line that renders this view",
         .run = copy_command,
         .modes = only(Mode::view)},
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
         .run = [](State& state, Argument) { when_all_is_saved(state, [](State& later) { later.quitting = true; }); },
         .needs_scene = false},
    };
}

}  // namespace ui
