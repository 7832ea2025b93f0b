#include "md3/core/error.h"
#include "md3/edit/skins.h"
#include "md3/rig/rig_edits.h"
#include "ui/build/building.h"
#include "ui/build/rig_files.h"
#include "ui/commands/command.h"
#include "ui/dialogs/dialogs.h"
#include "ui/loading.h"

namespace ui {
namespace {

std::string capitalised(std::string_view word) {
    return md3::upper(word.substr(0, 1)).append(word.substr(1));
}

Command new_rig_command(md3::RigKind kind) {
    const std::string name(md3::rig_kind_names[static_cast<std::size_t>(kind)]);
    return {"rig.new_" + name,
            "New " + name,
            "Rig/New",
            {},
            kind == md3::RigKind::creature ? "A model that stands alone"
                                           : "From the player on show: pick another in View mode",
            [kind](State& state, Argument) {
                when_rig_is_saved(state, [kind](State& later) {
                    start_rig(later, md3::new_rig(kind));
                    refresh_build(later);
                });
            },
            [kind](const State& state) { return state.building->rig.kind == kind; },
            [kind](const State& state) {
                return kind == md3::RigKind::creature || md3::host_part(state.figure(), kind) != nullptr;
            }};
}

Command sample_rig(const char* file, const char* kind) {
    return {
        fmt::format("rig.sample_{}", kind),
        fmt::format("Open the sample {}", kind),
        "Rig",
        {},
        {},
        [file](State& state, Argument) { run(state, "file.open_path", md3::utf8_of(state.samples / "rigs" / file)); }};
}

Command clip_command(md3::Clip clip) {
    const std::string name(md3::clip_names[static_cast<std::size_t>(clip)]);
    return {"rig.clip_" + name,
            capitalised(name),
            "Rig/Clip",
            {},
            {},
            [clip](State& state, Argument) {
                state.building->clip = clip;
                state.building->time = 0;
                state.building->playing = true;
            },
            [clip](const State& state) { return state.building->clip == clip; }};
}

Command key_stepper(std::string id, std::string title, std::string shortcut, double frames) {
    return {std::move(id), std::move(title), "Rig/Clip", std::move(shortcut), {}, [frames](State& state, Argument) {
                const auto each = static_cast<double>(md3::Animation{.fps = md3::baked_fps}.frame_time());
                state.building->playing = false;
                state.building->time = std::max(std::floor(state.building->time / each) + frames, 0.0) * each;
            }};
}

Command gait_command(const char* name, md3::Gait gait, const char* help) {
    return {fmt::format("rig.gait_{}", name),
            capitalised(name) + " gait",
            "Rig/Gait",
            {},
            help,
            [gait](State& state, Argument) {
                edit_rig(state, "Change the gait",
                         [&](md3::Rig& rig) { rig.gait = md3::gait_for(state.building->assembly, gait); });
                run(state, "rig.clip_walk");
            },
            {},
            [](const State& state) { return !state.building->assembly.legs.empty(); }};
}

void ask_how_to_bake(State& state, Argument /*unused*/) {
    const md3::Rig& rig = state.building->rig;
    const std::string usual = rig.pieces.size() > 1 ? rig.pieces[1].name : "mine";
    ask_name(state,
             {"Bake for the game",
              "Makes ordinary game files: one mesh with one texture page, and two coarser detail levels. Next you pick "
              "the game folder that they go into.",
              rig.name == md3::Rig{}.name ? usual : rig.name, "Bake…", [](State& now, Argument name, std::size_t) {
                  md3::require_plain_name(name);
                  edit_rig(now, "Name the rig", [&](md3::Rig& edited) { edited.name = name; });
                  ask_for_bake_folder(now);
                  return true;
              }});
}

Command history_command(const char* id, const char* title, const char* shortcut, bool undoes) {
    const auto step_title = [undoes](const State& state) {
        return undoes ? state.building->history.undo_title() : state.building->history.redo_title();
    };
    return {id,
            title,
            "Edit",
            shortcut,
            {},
            [=](State& state, Argument) {
                inform(state, (undoes ? "Undid: " : "Redid: ") + step_title(state));
                undoes ? state.building->history.undo({}) : state.building->history.redo({});
                follow_history(state);
            },
            {},
            [=](const State& state) { return !step_title(state).empty(); }};
}

}  // namespace

std::vector<Command> rig_history_commands() {
    return {history_command("rig.undo", "Undo", "Ctrl+Z", true),
            history_command("rig.redo", "Redo", "Ctrl+Shift+Z", false)};
}

std::vector<Command> rig_commands() {
    using md3::Clip;
    using md3::RigKind;
    return {
        new_rig_command(RigKind::head),
        new_rig_command(RigKind::torso),
        new_rig_command(RigKind::legs),
        new_rig_command(RigKind::creature),
        {"rig.open",
         "Open a rig…",
         "Rig",
         {},
         {},
         browsing({.title = "Open a rig", .extensions = {"rig"}, .command = "file.open_path"})},
        sample_rig("horned.rig", "head"),
        sample_rig("skitter.rig", "creature"),
        {"rig.save", "Save the rig", "-Rig", "Ctrl+S", "As a .rig file, to go on with later",
         [](State& state, Argument) { save_rig(state); }},
        {"rig.save_as",
         "Save the rig as…",
         "Rig",
         "Ctrl+Shift+S",
         {},
         [](State& state, Argument) {
             state.building->after_save = {};
             ask_for_rig_file(state);
         }},
        {.id = "rig.write", .run = [](State& state, Argument path) { save_rig_as(state, md3::disk_path(path)); }},
        {"rig.bake",
         "Bake…",
         "Rig",
         "Ctrl+B",
         "Writes the files that the game will pick up",
         ask_how_to_bake,
         {},
         [](const State& state) { return state.building->library != nullptr; }},
        {.id = "rig.bake_into",
         .run = [](State& state, Argument folder) { bake_into(state, md3::tidy_path(md3::disk_path(folder))); },
         .enabled = [](const State& state) { return state.building->library != nullptr; }},

        {"rig.play",
         "Play or pause",
         "Rig/Clip",
         "Space",
         {},
         [](State& state, Argument) { state.building->playing = !state.building->playing; }},
        key_stepper("rig.previous", "Previous frame", "Left", -1),
        key_stepper("rig.next", "Next frame", "Right", 1),
        clip_command(Clip::rest),
        clip_command(Clip::walk),
        clip_command(Clip::attack),
        clip_command(Clip::defend),
        gait_command("even", md3::Gait::even, "Leg i of n starts i/n into the stride"),
        gait_command("trot", md3::Gait::trot, "Neighbours and opposites alternate"),
        gait_command("wave", md3::Gait::wave, "From the tail to the head, one side after the other"),
        {"rig.stand",
         "Stand on the floor",
         "Rig/Gait",
         {},
         "Raises or lowers a creature until its feet are on the game's floor",
         [](State& state, Argument) {
             edit_rig(state, "Stand on the floor",
                      [&](md3::Rig& rig) { md3::stand_on_floor(rig, state.building->assembly); });
         },
         {},
         [](const State& state) { return state.building->rig.kind == RigKind::creature; }},
    };
}

}  // namespace ui
