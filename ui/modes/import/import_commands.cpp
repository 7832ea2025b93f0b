#include "md3/import/choices.h"
#include "md3/view/posed_scene.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/import/character_edits.h"
#include "ui/modes/import/commands.h"
#include "ui/modes/import/recipe_edits.h"
#include "ui/session/import_trying_out.h"

namespace ui {
namespace {

Command kind_command(Dialogue& dialogue, Importing& importing, md3::OutputKind kind, Command command) {
    command.menu = "Import/Make";
    command.run = [&dialogue, &importing, kind, title = command.title] {
        if (importing.result && importing.failure.empty() && importing.result->kind == kind) return;
        dialogue.notice = {};
        edit_recipe(dialogue, importing, title,
                    [&](md3::Recipe& recipe) { recipe = md3::with_output_kind(recipe, *importing.source, kind); });
    };
    command.checked = [&importing, kind] {
        return importing.recipe.player.empty() ? importing.result && importing.result->kind == kind
                                               : kind == md3::OutputKind::player;
    };
    command.needs = {"a model to import", [&importing] { return importing.source != nullptr; }};
    return command;
}

CommandList player_commands(Session& session, Importing& importing, const ModeSwitch& mode_switch) {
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
        {.id = "animate.on",
         .title = "Animate it",
         .menu = "Import",
         .shortcut = "A",
         .help = "Goes to Animate mode, to correct any row of the player or give it a motion of its own",
         .run = [mode_switch] { mode_switch(ModePurpose::animating); },
         .needs = {"a rigged character", [&importing] { return importing.character() != nullptr; }}},
        {.id = "import.aim",
         .title = "See it in first person",
         .menu = "Import",
         .help = "Before anything is written. To place it there, write it and open that",
         .run =
             [&session, &importing, mode_switch] {
                 try_out_result(session, importing, [mode_switch] { mode_switch(ModePurpose::viewing); });
             },
         .needs = {"an imported weapon",
                   [&importing] { return importing.result && importing.result->figure.is_weapon(); }}},
    };
}

CommandList choice_commands(Dialogue& dialogue, Importing& importing) {
    const auto has_result = [&importing] { return importing.result != nullptr; };
    const auto edit = [&](const char* title, void (*change)(md3::Recipe&)) {
        return [&dialogue, &importing, title, change] { edit_recipe(dialogue, importing, title, change); };
    };
    return {
        {.id = "import.outside",
         .title = "Use images from other folders…",
         .menu = "Import",
         .help = "Lists the images that the model names outside its own folders, for you to allow",
         .run = [&dialogue, &importing] { ask_about_outside_images(dialogue, importing); },
         .needs = {"a model that names such images",
                   [&importing] { return importing.result && !importing.result->imported.images.withheld.empty(); }}},
        {.id = "import.name",
         .title = "Name the output…",
         .menu = "Import",
         .run = [&dialogue, &importing] { ask_for_output_name(dialogue, importing); },
         .needs = {"an imported model", has_result}},
        {.id = "import.fit",
         .title = "Scale it to fit",
         .menu = "Import/Size",
         .help = "Makes it about as large as a player",
         .run =
             [&dialogue, &importing] {
                 edit_recipe(dialogue, importing, "Scale it to fit",
                             [&](md3::Recipe& recipe) { recipe.scale = importing.fitting_scale; });
             },
         .needs = {"a model that is too large", [&importing] { return importing.fitting_scale.has_value(); }}},
        {.id = "import.own_space",
         .title = "As the file has it",
         .menu = "Import/Size",
         .help = "Takes the size and the axes from the file again",
         .run = edit(
             "Use the file's size and axes",
             [](md3::Recipe& recipe) { recipe.scale = {}, recipe.up = recipe.front = {}, recipe.offset = vec3(0); }),
         .needs = {"an imported model", has_result}},
        {.id = "import.stand",
         .title = "Stand it on its origin",
         .menu = "Import/Size",
         .help = "As a map's prop is placed",
         .run = [&dialogue, &importing] { stand_at(dialogue, importing, 0); },
         .needs = {"an imported model", has_result}},
        {.id = "import.floor",
         .title = "Stand it on a player's floor",
         .menu = "Import/Size",
         .help = "24 units under its origin, as a creature stands",
         .run = [&dialogue, &importing] { stand_at(dialogue, importing, md3::floor_height); },
         .needs = {"an imported model", has_result}},
        {.id = "import.levels",
         .title = "Two coarser detail levels",
         .menu = "Import",
         .help = "With a half and a quarter of the triangles, for the distance",
         .run = edit("Detail levels", [](md3::Recipe& recipe) { recipe.detail_levels = !recipe.detail_levels; }),
         .checked = [&importing] { return importing.recipe.detail_levels; },
         .needs = {"an imported model", has_result}},
        {.id = "import.all_clips",
         .title = "Include all clips that fit",
         .menu = "Import/Clips",
         .run = edit("Include all clips", [](md3::Recipe& recipe) { recipe.clips.reset(); }),
         .needs = {"an imported model", has_result}},
        {.id = "import.no_clips",
         .title = "Include no clip",
         .menu = "Import/Clips",
         .run = edit("Include no clip", [](md3::Recipe& recipe) { recipe.clips = std::vector<std::string>(); }),
         .needs = {"an imported model", has_result}},
    };
}

}  // namespace

CommandList import_commands(const Workspace& workspace, Importing& importing) {
    return joined({player_commands(workspace.session, importing, workspace.mode_switch),
                   choice_commands(workspace.session, importing)});
}

}  // namespace ui
