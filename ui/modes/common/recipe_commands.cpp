#include "ui/modes/common/recipe_commands.h"

#include "md3/compile/character_work.h"
#include "md3/import/source_file.h"
#include "ui/session/import_compiling.h"
#include "ui/session/import_trying_out.h"
#include "ui/session/import_writing.h"
#include "ui/session/player_animating.h"
#include "ui/session/recipe_files.h"
#include "ui/session/undo_commands.h"

namespace ui {
namespace {

void choose_source(Session& session, Importing& importing, const Then& show) {
    std::vector<std::string> extensions = md3::source_extensions();
    extensions.insert(extensions.end(), {"zip", "recipe"});
    ask(session, open_file("Import", extensions, [&session, &importing, show](const md3::fs::path& path) {
            open_import(session, importing, path, show);
        }));
}

void add_clip_file(Dialogue& dialogue, Importing& importing, const md3::fs::path& file) {
    edit_recipe(dialogue, importing, "Add a file of clips", [&](md3::Recipe& recipe) {
        if (std::ranges::count(recipe.clip_files, md3::tidy_path(file)) == 0)
            recipe.clip_files.push_back(md3::tidy_path(file));
    });
}

void ask_for_clip_file(Dialogue& dialogue, Importing& importing) {
    ask(dialogue,
        open_file("Add a file of clips", md3::source_extensions(),
                  [&dialogue, &importing](const md3::fs::path& file) { add_clip_file(dialogue, importing, file); }));
}

void ask_for_players_clips(Session& session, Library& library) {
    const auto borrow = [&session](const md3::ModelRef& player) { borrow_clips(session, player.name); };
    ask(session,
        ListQuestion{"Whose animations should it borrow?", player_items(session, library, SkinChoice::usual, borrow)});
}

}  // namespace

CommandList recipe_undo_commands(Dialogue& dialogue, Importing& importing) {
    return undo_commands(
        "import", dialogue.notice,
        [&importing](UndoDirection direction) { return next_title(importing.history, direction); },
        [&importing](UndoDirection direction) {
            std::swap(importing.recipe, take_next(importing.history, direction));
            importing.compile_due = true;
        });
}

CommandList recipe_file_commands(const Workspace& workspace, ModePurpose own) {
    Session& session = workspace.session;
    Importing& importing = *session.importing;
    const Then show = [mode_switch = workspace.mode_switch, own] { mode_switch(own); };
    const Then drive = [mode_switch = workspace.mode_switch] { mode_switch(ModePurpose::playing); };
    const auto is_open = [&importing] { return importing.is_open(); };
    const auto is_sound = [&importing] {
        return importing.result && importing.failure.empty() && !importing.is_compiling();
    };
    return {
        {.id = "import.open",
         .title = "Import a model…",
         .menu = "Import",
         .help = md3::source_format_titles() + "; or a recipe",
         .run = [&session, &importing, show] { choose_source(session, importing, show); }},
        {.id = "import.sample",
         .title = "Try the sample character",
         .menu = "Import",
         .help = "A rigged robot with three clips, which becomes a whole player",
         .run = [&session, &importing,
                 show] { open_import(session, importing, session.samples / "characters" / "tinker.glb", show); }},
        {.id = "import.bare_sample",
         .title = "Try the sample that has no skeleton",
         .menu = "Import",
         .help = "The same robot as a plain OBJ, which md3lab rigs by its shape",
         .run =
             [&session, &importing, show] {
                 open_import(session, importing, session.samples / "characters" / "figurine" / "figurine.obj", show);
             }},
        {.id = "import.again",
         .title = "Read it again",
         .menu = "Import",
         .shortcut = "F5",
         .help = "A new export is read by itself",
         .run = [&importing] { read_again(importing); },
         .needs = {"a model to import", is_open}},
        {.id = "import.cancel",
         .title = "Cancel the import",
         .menu = "Import",
         .shortcut = "Escape",
         .run = [&session, &importing] { cancel_compiling(session, importing); },
         .needs = {"an import under way", [&importing] { return importing.is_compiling(); }}},
        {.id = "import.save",
         .title = "Save the recipe",
         .menu = "-Import",
         .shortcut = "Ctrl+S",
         .help = "Keeps these choices in a .recipe file, to go on with later or for 'md3lab import'",
         .run = [&session, &importing] { save_document(session, recipe_file(importing)); },
         .needs = {"a model to import", is_open}},
        {.id = "import.save_as",
         .title = "Save the recipe as…",
         .menu = "Import",
         .shortcut = "Ctrl+Shift+S",
         .run = [&session, &importing] { save_document_as(session, recipe_file(importing)); },
         .needs = {"a model to import", is_open}},
        {.id = "import.write",
         .title = "Write the game files",
         .menu = "-Import",
         .shortcut = "Ctrl+B",
         .help = "Writes the MD3, its images and its script into a game or mod folder",
         .run = [&session, &importing] { write_import(session, importing); },
         .needs = {"a finished import", is_sound}},
        {.id = "import.write_to",
         .title = "Write into another folder…",
         .menu = "Import",
         .run = [&session, &importing] { ask_where_to_write(session, importing); },
         .needs = {"a finished import", is_sound}},
        {.id = "import.pack",
         .title = "Pack a pk3…",
         .menu = "Import",
         .help = "One file to put beside the game's own, or to share",
         .run = [&session, &importing] { ask_where_to_pack(session, importing); },
         .needs = {"a finished import", is_sound}},
        {.id = "import.follow",
         .title = "Write on every change",
         .menu = "Import",
         .help = "Once you have written it, the game folder follows each new export and each choice",
         .run =
             [&session, &importing] {
                 edit_recipe(session, importing, "Write on every change",
                             [](md3::Recipe& recipe) { recipe.writes_on_change = !recipe.writes_on_change; });
             },
         .checked = [&importing] { return importing.recipe.writes_on_change; },
         .needs = {"a model to import", is_open}},
        {.id = "import.clips",
         .title = "Add clips from a file…",
         .menu = "-Import",
         .help = "They may be for any biped's skeleton. You can also drop the file on the window.",
         .run = [&session, &importing] { ask_for_clip_file(session, importing); },
         .needs = {"the import to make a player", [&importing] { return !importing.recipe.player.empty(); }}},
        {.id = "import.borrow",
         .title = "Add clips from another player…",
         .menu = "Import",
         .help = "Any row can then play one of that player's animations",
         .run = [&session, &library = workspace.library] { ask_for_players_clips(session, library); },
         .needs = {"the import to make a player", [&importing] { return !importing.recipe.player.empty(); }}},
        {.id = "import.apply",
         .title = "Apply to the player",
         .menu = "Import",
         .help = "Makes the changed rows an edit of the player itself, which View mode can undo and save",
         .run =
             [&session, view = [mode_switch = workspace.mode_switch] { mode_switch(ModePurpose::viewing); }] {
                 apply_to_player(session, view);
             },
         .needs = {"a player whose rows have been changed",
                   [&importing, is_sound] {
                       return is_sound() && importing.result->imported.character_work &&
                              !importing.result->imported.character_work->changed_files.empty();
                   }}},
        {.id = "import.drive",
         .title = "Drive it",
         .menu = "Import",
         .help = "Run round the course with it, before anything is written",
         .run = [&session, &importing, drive] { try_out_result(session, importing, drive); },
         .needs = {"an imported player", [&importing] { return importing.result && importing.result->figure.player; }}},
    };
}

CommandList result_playback_commands(Importing& importing, const std::function<void(int)>& step) {
    const auto has_result = [&importing] { return importing.result != nullptr; };
    return {
        {.id = "import.play",
         .title = "Play or pause",
         .menu = "-Import/Clips",
         .shortcut = "Space",
         .run = [&importing] { importing.playback.playing = !importing.playback.playing; },
         .needs = {"an imported model", has_result}},
        {.id = "import.previous",
         .title = "Previous frame",
         .menu = "Import/Clips",
         .shortcut = "Left",
         .run = [step] { step(-1); },
         .needs = {"an imported model", has_result}},
        {.id = "import.next",
         .title = "Next frame",
         .menu = "Import/Clips",
         .shortcut = "Right",
         .run = [step] { step(1); },
         .needs = {"an imported model", has_result}},
    };
}

bool take_dropped_clips(const Workspace& workspace, const md3::fs::path& path) {
    Session& session = workspace.session;
    Importing& importing = *session.importing;
    if (importing.character() == nullptr || !md3::is_import_path(path) || md3::is_recipe_path(path)) return false;
    const Then take_clips = [&session, &importing, path] { add_clip_file(session, importing, path); };
    const Then import_it = [&session, &importing, path, mode_switch = workspace.mode_switch] {
        open_import(session, importing, path, [mode_switch] { mode_switch(ModePurpose::importing); });
    };
    ask(session, Confirmation{"Clips, or a new import?",
                              fmt::format("{} can play the clips of {}, whatever skeleton they are for.",
                                          importing.recipe.player, md3::utf8_of(path.filename())),
                              {{"Take its clips", take_clips}, {"Import it instead", import_it}}});
    return true;
}

}  // namespace ui
