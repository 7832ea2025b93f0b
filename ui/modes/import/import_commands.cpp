#include "md3/import/choices.h"
#include "md3/import/source_file.h"
#include "md3/view/posed_scene.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/import/character_edits.h"
#include "ui/modes/import/commands.h"
#include "ui/modes/import/play_heads.h"
#include "ui/modes/import/recipe_edits.h"
#include "ui/modes/import/recipe_files.h"
#include "ui/modes/import/trying_out.h"
#include "ui/modes/import/writing.h"
#include "ui/session/undo_commands.h"

namespace ui {
namespace {

void choose_source(Session& session, Importing& importing) {
    std::vector<std::string> extensions = md3::source_extensions();
    extensions.emplace_back("recipe");
    ask(session, open_file("Import", extensions, [&session, &importing](const md3::fs::path& path) {
            open_import(session, importing, path);
        }));
}

CommandList file_commands(Session& session, Importing& importing) {
    const auto is_open = [&importing] { return importing.is_open(); };
    const auto is_sound = [&importing] { return importing.result && importing.failure.empty() && !importing.progress; };
    return {
        {.id = "import.open",
         .title = "Import a model…",
         .menu = "Import",
         .help = md3::source_format_titles() + "; or a recipe",
         .run = [&session, &importing] { choose_source(session, importing); }},
        {.id = "import.sample",
         .title = "Try the sample character",
         .menu = "Import",
         .help = "A rigged robot with three clips, which becomes a whole player",
         .run = [&session,
                 &importing] { open_import(session, importing, session.samples / "characters" / "tinker.glb"); }},
        {.id = "import.again",
         .title = "Read it again",
         .menu = "Import",
         .shortcut = "F5",
         .help = "A new export is read by itself",
         .run = [&session, &importing] { read_again(session, importing); },
         .needs = {"a model to import", is_open}},
        {.id = "import.outside",
         .title = "Take images from elsewhere…",
         .menu = "Import",
         .help = "Lists the images that the model names outside its own folders, for you to allow",
         .run = [&session, &importing] { ask_about_outside_images(session, importing); },
         .needs = {"a model that names such images",
                   [&importing] { return importing.result && !importing.result->imported.withheld_images.empty(); }}},
        {.id = "import.cancel",
         .title = "Cancel the import",
         .menu = "Import",
         .shortcut = "Escape",
         .run = [&session, &importing] { cancel_compiling(session, importing); },
         .needs = {"an import under way", [&importing] { return importing.progress != nullptr; }}},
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
    };
}

Command kind_command(Session& session, Importing& importing, md3::OutputKind kind, Command command) {
    command.menu = "Import/Make";
    command.run = [&session, &importing, kind, title = command.title] {
        if (importing.result && importing.failure.empty() && importing.result->kind == kind) return;
        session.notice = {};
        edit_recipe(session, importing, title,
                    [&](md3::Recipe& recipe) { recipe = md3::with_output_kind(recipe, *importing.source, kind); });
    };
    command.checked = [&importing, kind] {
        return importing.recipe.player.empty() ? importing.result && importing.result->kind == kind
                                               : kind == md3::OutputKind::player;
    };
    command.needs = {"a model to import", [&importing] { return importing.source != nullptr; }};
    return command;
}

CommandList player_commands(Session& session, Importing& importing) {
    const auto makes_player = [&importing] { return !importing.recipe.player.empty(); };
    return {
        kind_command(session, importing, md3::OutputKind::player,
                     {.id = "import.as_player",
                      .title = "Make a player",
                      .help = "Of a rigged character: legs, torso and head, with every motion that the game needs"}),
        kind_command(
            session, importing, md3::OutputKind::model,
            {.id = "import.as_model", .title = "Make one MD3", .help = "A prop or a creature, with its own clips"}),
        kind_command(session, importing, md3::OutputKind::weapon,
                     {.id = "import.as_weapon",
                      .title = "Make a weapon",
                      .help = "With its hand for first person, and a flash"}),
        kind_command(session, importing, md3::OutputKind::head,
                     {.id = "import.as_head",
                      .title = "Make a head",
                      .help = "One that any player can wear, through the game's 'headmodel'"}),
        {.id = "import.clips",
         .title = "Add clips from a file…",
         .menu = "Import",
         .help = "They may be for any biped's skeleton. You can also drop the file on the window.",
         .run = [&session, &importing] { ask_for_clip_file(session, importing); },
         .needs = {"the import to make a player", makes_player}},
        {.id = "import.guess",
         .title = "Guess the joints and cuts again",
         .menu = "Import",
         .run =
             [&session, &importing] {
                 edit_recipe(session, importing, "Guess the joints and cuts",
                             [](md3::Recipe& recipe) { recipe.joints.clear(), recipe.waist = recipe.neck = 0; });
             },
         .needs = {"the import to make a player", makes_player}},
        {.id = "import.flag_tag",
         .title = "Flag tag for Team Arena",
         .menu = "Import",
         .help = "Adds tag_flag. Only Team Arena hangs a flag on it: Quake 3 and OpenArena then draw none",
         .run =
             [&session, &importing] {
                 edit_recipe(session, importing, "Flag tag",
                             [](md3::Recipe& recipe) { recipe.has_flag_tag = !recipe.has_flag_tag; });
             },
         .checked = [&importing] { return importing.recipe.has_flag_tag; },
         .needs = {"the import to make a player", makes_player}},
        {.id = "import.aim",
         .title = "See it in first person",
         .menu = "Import",
         .help = "Before anything is written. To place it there, write it and open that",
         .run = [&session, &importing] { aim_result(session, importing); },
         .needs = {"an imported weapon",
                   [&importing] { return importing.result && importing.result->figure.is_weapon(); }}},
        {.id = "import.drive",
         .title = "Drive it",
         .menu = "Import",
         .help = "Run round the course with it, before anything is written",
         .run = [&session, &importing] { drive_result(session, importing); },
         .needs = {"an imported player", [&importing] { return importing.result && importing.result->figure.player; }}},
    };
}

void step_frames(Importing& importing, int frames) {
    if (!is_animating(importing)) return md3::step(importing.playback, importing.result->figure, frames);
    const md3::BodyHalf half = half_of_row(importing.row);
    move_play_head(importing, half, importing.animating.play_head(half) + frames);
}

CommandList choice_commands(Session& session, Importing& importing) {
    const auto has_result = [&importing] { return importing.result != nullptr; };
    const auto edit = [&](const char* title, void (*change)(md3::Recipe&)) {
        return [&session, &importing, title, change] { edit_recipe(session, importing, title, change); };
    };
    return {
        {.id = "import.name",
         .title = "Name the output…",
         .menu = "Import",
         .run = [&session, &importing] { ask_for_output_name(session, importing); },
         .needs = {"an imported model", has_result}},
        {.id = "import.fit",
         .title = "Scale it to fit",
         .menu = "Import/Size",
         .help = "Makes it about as large as a player",
         .run =
             [&session, &importing] {
                 edit_recipe(session, importing, "Scale it to fit",
                             [&](md3::Recipe& recipe) { recipe.scale = importing.fitting_scale; });
             },
         .needs = {"a model that is too large", [&importing] { return importing.fitting_scale.has_value(); }}},
        {.id = "import.own_space",
         .title = "As the file has it",
         .menu = "Import/Size",
         .help = "Takes the size and the axes from the file again",
         .run = edit(
             "Take the file's size and axes",
             [](md3::Recipe& recipe) { recipe.scale = {}, recipe.up = recipe.front = {}, recipe.offset = vec3(0); }),
         .needs = {"an imported model", has_result}},
        {.id = "import.stand",
         .title = "Stand it on its origin",
         .menu = "Import/Size",
         .help = "As a map's prop is placed",
         .run = [&session, &importing] { stand_at(session, importing, 0); },
         .needs = {"an imported model", has_result}},
        {.id = "import.floor",
         .title = "Stand it on a player's floor",
         .menu = "Import/Size",
         .help = "24 units under its origin, as a creature stands",
         .run = [&session, &importing] { stand_at(session, importing, md3::floor_height); },
         .needs = {"an imported model", has_result}},
        {.id = "import.levels",
         .title = "Two coarser detail levels",
         .menu = "Import",
         .help = "With a half and a quarter of the triangles, for the distance",
         .run = edit("Detail levels", [](md3::Recipe& recipe) { recipe.detail_levels = !recipe.detail_levels; }),
         .checked = [&importing] { return importing.recipe.detail_levels; },
         .needs = {"an imported model", has_result}},
        {.id = "import.all_clips",
         .title = "Take all clips that fit",
         .menu = "Import/Clips",
         .run = edit("Take all clips", [](md3::Recipe& recipe) { recipe.clips.reset(); }),
         .needs = {"an imported model", has_result}},
        {.id = "import.no_clips",
         .title = "Take the rest pose alone",
         .menu = "Import/Clips",
         .run = edit("Take no clip", [](md3::Recipe& recipe) { recipe.clips = std::vector<std::string>(); }),
         .needs = {"an imported model", has_result}},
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
         .run = [&importing] { step_frames(importing, -1); },
         .needs = {"an imported model", has_result}},
        {.id = "import.next",
         .title = "Next frame",
         .menu = "Import/Clips",
         .shortcut = "Right",
         .run = [&importing] { step_frames(importing, 1); },
         .needs = {"an imported model", has_result}},
    };
}

}  // namespace

CommandList recipe_history_commands(const Workspace& workspace, Importing& importing) {
    Session& session = workspace.session;
    return undo_commands(
        "import", session.notice,
        [&importing](UndoDirection direction) { return next_title(importing.history, direction); },
        [&session, &importing](UndoDirection direction) {
            std::swap(importing.recipe, take_next(importing.history, direction));
            compile(session, importing);
        });
}

CommandList import_commands(const Workspace& workspace, Importing& importing) {
    return joined({file_commands(workspace.session, importing), player_commands(workspace.session, importing),
                   choice_commands(workspace.session, importing)});
}

}  // namespace ui
