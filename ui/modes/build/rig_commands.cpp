#include <fmt/core.h>

#include <cmath>

#include "md3/blocks/rig_edits.h"
#include "md3/core/game_path.h"
#include "md3/edit/skins.h"
#include "ui/modes/build/baking.h"
#include "ui/modes/build/commands.h"
#include "ui/modes/build/rig_files.h"
#include "ui/modes/common/mode.h"
#include "ui/session/recipe_files.h"
#include "ui/session/saving.h"

namespace ui {
namespace {

std::string capitalised(std::string_view word) {
    return md3::upper(word.substr(0, 1)).append(word.substr(1));
}

Command new_rig_command(Session& session, Building& building, md3::RigKind kind) {
    const std::string name(md3::rig_kind_names[static_cast<std::size_t>(kind)]);
    return {"rig.new_" + name,
            "New " + name,
            "Rig/New",
            {},
            kind == md3::RigKind::creature ? "A model that stands alone"
                                           : "From the player on show: pick another in View mode",
            [&session, &building, kind] {
                when_rig_is_saved(session, building, [&session, &building, kind] {
                    start_rig(session, building, md3::new_rig(kind));
                    refresh_build(session, building);
                });
            },
            [&building, kind] { return building.rig.kind == kind; },
            {"a player with that part", [&session, kind] {
                 return kind == md3::RigKind::creature || md3::host_part(session.figure(), kind) != nullptr;
             }}};
}

void open_when_saved(Session& session, Building& building, const md3::fs::path& path) {
    when_edits_are_saved(session, [&session, &building, path] { open_rig(session, building, path); });
}

void play_clip(Building& building, md3::BlockClip clip) {
    building.clip = clip;
    building.time = 0;
    building.playing = true;
}

Command sample_rig(Session& session, Building& building, const char* file, const char* kind) {
    return {fmt::format("rig.sample_{}", kind),
            fmt::format("Open the sample {}", kind),
            "Rig",
            {},
            {},
            [&session, &building, file] { open_when_saved(session, building, session.samples / "rigs" / file); }};
}

Command clip_command(Building& building, md3::BlockClip clip) {
    const std::string name(md3::clip_names[static_cast<std::size_t>(clip)]);
    return {"rig.clip_" + name,
            capitalised(name),
            "Rig/Clip",
            {},
            {},
            [&building, clip] { play_clip(building, clip); },
            [&building, clip] { return building.clip == clip; }};
}

Command key_stepper(Building& building, std::string id, std::string title, std::string shortcut, double frames) {
    return {std::move(id), std::move(title), "Rig/Clip", std::move(shortcut), {}, [&building, frames] {
                const auto each = static_cast<double>(md3::Animation{.fps = md3::baked_fps}.frame_time());
                building.playing = false;
                building.time = std::max(std::floor(building.time / each) + frames, 0.0) * each;
            }};
}

Command gait_command(Session& session, Building& building, const char* name, md3::LegOrder gait, const char* help) {
    return {fmt::format("rig.gait_{}", name),
            capitalised(name) + " gait",
            "Rig/Gait",
            {},
            help,
            [&session, &building, gait] {
                edit_rig(session, building, "Change the gait",
                         [&](md3::Rig& rig) { rig.gait = md3::leg_phases(building.assembly, gait); });
                play_clip(building, md3::BlockClip::walk);
            },
            {},
            {"a rig with legs", [&building] { return !building.assembly.legs.empty(); }}};
}

void ask_how_to_bake(Session& session, Building& building) {
    const md3::Rig& rig = building.rig;
    const std::string usual = rig.pieces.size() > 1 ? rig.pieces[1].name : "mine";
    ask(session,
        NameQuestion{
            "Bake for the game",
            "Makes ordinary game files: one mesh with one texture page, and two coarser detail levels. Next you pick "
            "the game folder that they go into.",
            rig.name == md3::Rig{}.name ? usual : rig.name, "Bake…",
            [&session, &building](const std::string& name, std::size_t) {
                md3::require_plain_name(name);
                edit_rig(session, building, "Name the rig", [&](md3::Rig& edited) { edited.name = name; });
                ask_for_bake_folder(session, building);
            }});
}

void make_player_of_rig(Session& session, Building& building) {
    const Then open = [&session, &building] {
        open_import(session, *session.importing, building.path,
                    [&building] { building.mode_switch(ModePurpose::importing); });
    };
    building.is_unsaved() || building.path.empty() ? save_rig(session, building, open) : open();
}

}  // namespace

std::vector<Command> rig_history_commands(const Workspace& workspace, Building& building) {
    Session& session = workspace.session;
    return undo_commands(
        "rig", session.notice, [&building](UndoDirection direction) { return next_title(building.history, direction); },
        [&session, &building](UndoDirection direction) { step_through_rig_edits(session, building, direction); });
}

CommandList rig_commands(const Workspace& workspace, Building& building) {
    Session& session = workspace.session;
    using md3::BlockClip;
    using md3::RigKind;
    return {
        new_rig_command(session, building, RigKind::head),
        new_rig_command(session, building, RigKind::torso),
        new_rig_command(session, building, RigKind::legs),
        new_rig_command(session, building, RigKind::creature),
        {.id = "rig.open",
         .title = "Open a rig…",
         .menu = "Rig",
         .run =
             [&session, &building] {
                 ask(session, open_file("Open a rig", {"rig"}, [&session, &building](const md3::fs::path& path) {
                         open_when_saved(session, building, path);
                     }));
             }},
        sample_rig(session, building, "horned.rig", "head"),
        sample_rig(session, building, "skitter.rig", "creature"),
        {.id = "rig.save",
         .title = "Save the rig",
         .menu = "-Rig",
         .shortcut = "Ctrl+S",
         .help = "As a .rig file, to go on with later",
         .run = [&session, &building] { save_rig(session, building); }},
        {.id = "rig.save_as",
         .title = "Save the rig as…",
         .menu = "Rig",
         .shortcut = "Ctrl+Shift+S",
         .run = [&session, &building] { ask_for_rig_file(session, building); }},

        {.id = "rig.bake",
         .title = "Bake…",
         .menu = "Rig",
         .shortcut = "Ctrl+B",
         .help = "Writes the files that the game will pick up",
         .run = [&session, &building] { ask_how_to_bake(session, building); },
         .needs = {"the blocks to have loaded", [&building] { return building.library != nullptr; }}},

        {.id = "rig.as_player",
         .title = "Make a player of it",
         .menu = "Rig",
         .help =
             "Saves the rig and opens it in Import, where you can drive it and pack it. That follows each later save",
         .run = [&session, &building] { make_player_of_rig(session, building); },
         .needs = {"a creature", [&building] { return building.rig.kind == RigKind::creature; }}},
        {.id = "rig.play",
         .title = "Play or pause",
         .menu = "Rig/Clip",
         .shortcut = "Space",
         .run = [&building] { building.playing = !building.playing; }},
        key_stepper(building, "rig.previous", "Previous frame", "Left", -1),
        key_stepper(building, "rig.next", "Next frame", "Right", 1),
        clip_command(building, BlockClip::rest),
        clip_command(building, BlockClip::walk),
        clip_command(building, BlockClip::attack),
        clip_command(building, BlockClip::defend),
        gait_command(session, building, "even", md3::LegOrder::even, "Leg i of n starts i/n into the stride"),
        gait_command(session, building, "trot", md3::LegOrder::trot, "Neighbours and opposites alternate"),
        gait_command(session, building, "wave", md3::LegOrder::wave,
                     "From the tail to the head, one side after the other"),
        {.id = "rig.stand",
         .title = "Stand on the floor",
         .menu = "Rig/Gait",
         .help = "Raises or lowers a creature until its feet are on the game's floor",
         .run =
             [&session, &building] {
                 edit_rig(session, building, "Stand on the floor",
                          [&](md3::Rig& rig) { md3::stand_on_floor(rig, building.assembly); });
             },
         .needs = {"a creature", [&building] { return building.rig.kind == RigKind::creature; }}},
    };
}

}  // namespace ui
