#include "ui/modes/animate/animate_commands.h"
#include "md3/character/row_fitting.h"
#include "ui/modes/animate/key_edits.h"
#include "ui/session/player_animating.h"

namespace ui {
namespace {

using md3::motion::RowKeys;
using md3::motion::RowTiming;

/// They all need a row that can be keyed.
CommandList on_edited_row(Animating& animating, CommandList commands) {
    for (Command& command : commands) {
        const Requirement also = command.needs;
        command.needs = {also.is_met ? also.what : "a row that can be keyed", [&animating, also] {
                             return edited_row(animating) != nullptr && (!also.is_met || also.is_met());
                         }};
    }
    return commands;
}

CommandList pose_commands(Dialogue& dialogue, Animating& animating) {
    const auto channel = [&animating] { return md3::channel_of_row(animating.importing.row); };
    const auto posing = [&](const char* title, const std::function<void(md3::Posing&)>& change) {
        return [&dialogue, &animating, title, change] { edit_pose(dialogue, animating, title, change); };
    };
    return {
        {.id = "pose.copy",
         .title = "Copy the pose",
         .menu = "-Animate",
         .shortcut = "Ctrl+C",
         .help = "It can be pasted on any frame, also of another row",
         .run =
             [&dialogue, &animating, channel] {
                 animating.copied = md3::copy_pose(posing_at_play_head(animating), channel());
                 inform(dialogue.notice, "Copied the pose");
             }},
        {.id = "pose.paste",
         .title = "Paste the pose",
         .menu = "Animate",
         .shortcut = "Ctrl+V",
         .run = posing("Paste the pose",
                       [&animating, channel](md3::Posing& now) { paste_pose(now, *animating.copied, channel()); }),
         .needs = {"a copied pose", [&animating] { return animating.copied.has_value(); }}},
        {.id = "pose.mirror",
         .title = "Mirror the pose",
         .menu = "Animate",
         .shortcut = "M",
         .help = "Left and right change places. The weapon stays in the right hand.",
         .run = posing("Mirror the pose",
                       [channel](md3::Posing& now) {
                           paste_pose(now, mirrored(now.biped, copy_pose(now, channel())), channel());
                       })},
        {.id = "pose.reset",
         .title = "Reset the pose",
         .menu = "Animate",
         .shortcut = "R",
         .help = "Sets a key that leaves the row's clip as it is",
         .run =
             [&dialogue, &animating] {
                 edit_pose(
                     dialogue, animating, "Reset the pose", [](md3::Posing& now) { now.change = {}; },
                     Keyed::all_tracks);
             }},
        {.id = "pose.close_in",
         .title = "Close in on the handle",
         .menu = "Animate",
         .shortcut = "C",
         .help = "The view then orbits round it, which helps with fingers. F shows the whole again.",
         .run =
             [&animating] {
                 animating.close_in_due = true;
                 animating.importing.playback.playing = false;
             }},
        {.id = "pose.choose",
         .title = "Choose what to pose…",
         .menu = "Animate",
         .help = "A hand, a foot, or any joint by its name",
         .run = [&dialogue, &animating] { ask_for_handle(dialogue, animating); }},
    };
}

Command pin_command(Dialogue& dialogue, Animating& animating, bool md3::motion::Pins::*pin, md3::Bone bone,
                    Command command) {
    command.run = [&dialogue, &animating, pin, title = command.title] {
        edit_keys(dialogue, animating, title, [&](RowKeys& keys, RowTiming) { keys.pins.*pin = !(keys.pins.*pin); });
    };
    command.checked = [&animating, pin] { return keys_of(animating, animating.importing.row).pins.*pin; };
    command.needs = {"a row that moves that part", [&animating, bone] {
                         return md3::moves_bone(md3::channel_of_row(animating.importing.row), bone);
                     }};
    return command;
}

CommandList key_commands(Dialogue& dialogue, Animating& animating) {
    const auto has_keys = [&animating] { return !keys_of(animating, animating.importing.row).keys.empty(); };
    return {
        pin_command(dialogue, animating, &md3::motion::Pins::feet, md3::Bone::hips,
                    {.id = "pin.feet",
                     .title = "Pin the feet to the floor",
                     .menu = "Animate",
                     .help = "Throughout this row, they stay where they are while the hips move"}),
        pin_command(dialogue, animating, &md3::motion::Pins::hand, md3::Bone::chest,
                    {.id = "pin.hand",
                     .title = "Pin the free hand to the weapon",
                     .menu = "Animate",
                     .help = "Throughout this row, the left hand goes where the weapon goes"}),
        {.id = "key.arcs",
         .title = "Move the hands in arcs",
         .menu = "Animate",
         .help = "Between the keys of this row, a hand swings round its shoulder instead of going straight",
         .run =
             [&dialogue, &animating] {
                 edit_keys(dialogue, animating, "Change the arcs",
                           [](RowKeys& keys, RowTiming) { keys.has_arcs = !keys.has_arcs; });
             },
         .checked = [&animating] { return keys_of(animating, animating.importing.row).has_arcs; },
         .needs = {"a row with keys", has_keys}},
        {.id = "key.set",
         .title = "Set a key",
         .menu = "-Animate",
         .shortcut = "K",
         .help = "Holds the pose at the play head as it is. Any change of the pose sets one too.",
         .run =
             [&dialogue, &animating] {
                 edit_pose(
                     dialogue, animating, "Set a key", [](md3::Posing&) {}, Keyed::all_tracks);
             },
         .needs = {"a frame that is not keyed for all limbs",
                   [&animating] {
                       return key_at_play_head(animating) == nullptr || !key_at_play_head(animating)->tracks.all();
                   }}},
        {.id = "key.delete",
         .title = "Delete the key",
         .menu = "Animate",
         .shortcut = "Delete",
         .help = "Or the keys that are selected, if this is one of them",
         .run = [&dialogue, &animating] { delete_keys(dialogue, animating); },
         .needs = {"a key at the play head", [&animating] { return key_at_play_head(animating) != nullptr; }}},
        {.id = "key.clear",
         .title = "Delete all keys of the row",
         .menu = "Animate",
         .run =
             [&dialogue, &animating] {
                 edit_keys(dialogue, animating, "Delete all keys", [](RowKeys& keys, RowTiming) { keys.keys.clear(); });
             },
         .needs = {"a row with keys", has_keys}},
        {.id = "key.previous",
         .title = "Previous key",
         .menu = "Animate",
         .shortcut = "Down",
         .run = [&animating] { go_to_key(animating, false); },
         .needs = {"a row with keys", has_keys}},
        {.id = "key.next",
         .title = "Next key",
         .menu = "Animate",
         .shortcut = "Up",
         .run = [&animating] { go_to_key(animating, true); },
         .needs = {"a row with keys", has_keys}},
    };
}

void ask_for_held_weapon(Session& session) {
    Importing& importing = *session.importing;
    std::set<std::string> names;
    for (const md3::LoadedScene* loaded : {session.loaded.get(), importing.result->loaded.get()})
        names.insert(loaded->catalogue.weapons.begin(), loaded->catalogue.weapons.end());
    ListQuestion question{"Which weapon should it hold?"};
    for (const std::string& name : names)
        question.items.push_back({weapon_title(session.loaded->content.games, name),
                                  [&importing, name] {
                                      importing.weapon = md3::by_name(name);
                                      importing.compile_due = true;
                                  },
                                  name, name});
    ask(session, std::move(question));
}

CommandList row_commands(Session& session, Animating& animating) {
    const auto has_character = [&animating] { return animating.importing.character() != nullptr; };
    const auto is_current = [&animating] {
        return animating.importing.character() != nullptr && animating.importing.failure.empty() &&
               !animating.importing.is_compiling();
    };
    return {
        {.id = "animate.player",
         .title = "Animate the open player",
         .menu = "-Animate",
         .help = "Finds a skeleton in the frames of the player that View mode shows",
         .run = [&session] { animate_open_player(session, [] {}); },
         .needs = {"another player of three parts to be open",
                   [&session] { return can_animate_open_player(session) && !is_animating_open_player(session); }}},
        {.id = "animate.taunt",
         .title = "Make a new taunt",
         .menu = "Animate",
         .help = "Chooses the gesture's row, to pose it or to give it a clip",
         .run =
             [&session, &animating, has_character] {
                 animating.importing.row = md3::row_name::torso_gesture;
                 if (has_character()) choose_row(session, animating, animating.importing.row);
             }},
        {.id = "animate.weapon",
         .title = "Choose the weapon…",
         .menu = "Animate",
         .help = "The one that it holds while you pose it",
         .run = [&session] { ask_for_held_weapon(session); },
         .needs = {"a player to animate", has_character}},
        {.id = "row.still",
         .title = "Start the row from a still pose",
         .menu = "-Animate",
         .help = "In place of its clip, for a motion that is all your own",
         .run = [&session, &animating] { start_from_still(session, animating, animating.importing.row, false); },
         .needs = {"a player to animate", has_character}},
        {.id = "row.add",
         .title = "Add a row…",
         .menu = "Animate",
         .help = "One more than the game has, for a mod",
         .run = [&session, &animating] { ask_for_new_row(session, animating); },
         .needs = {"a player to animate", has_character}},
        {.id = "row.remove",
         .title = "Remove the added row",
         .menu = "Animate",
         .run =
             [&session, &animating] {
                 edit_recipe(session, animating.importing, "Remove " + animating.importing.row,
                             [&](md3::Recipe& recipe) {
                                 recipe.animation.rows.erase(animating.importing.row);
                                 recipe.animation.keys.erase(animating.importing.row);
                             });
             },
         .needs = {"an added row",
                   [&animating] {
                       return animating.importing.recipe.animation.rows.contains(animating.importing.row) &&
                              animating.importing.recipe.animation.rows.at(animating.importing.row).is_extra;
                   }}},
        {.id = "chain.add",
         .title = "Make a cape or a tail swing…",
         .menu = "Animate",
         .help = "A cape, a tail or a ponytail then swings with every motion",
         .run = [&session, &animating] { ask_for_loose_joint(session, animating); },
         .needs = {"a player to animate", has_character}},
        {.id = "row.export",
         .title = "Save the row as a clip…",
         .menu = "-Animate",
         .help = "A small file. Dropped on any other character, it fills the same row there.",
         .run = [&session, &animating] { ask_where_to_export(session, animating, animating.importing.row); },
         .needs = {"a row that can be keyed",
                   [&animating, is_current] { return is_current() && edited_row(animating) != nullptr; }}},
        {.id = "animate.export",
         .title = "Export the rigged character…",
         .menu = "Animate",
         .help = "A skinned glTF with every row as a clip, for Blender or another engine",
         .run = [&session, &animating] { ask_where_to_export(session, animating, {}); },
         .needs = {"a player to animate", is_current}},
    };
}

CommandList aid_commands(Animating& animating) {
    return {
        toggle(animating.shows_joints, {.id = "animate.joints",
                                        .title = "Every joint",
                                        .menu = "-Animate/Show",
                                        .shortcut = "J",
                                        .help = "Handles for fingers, a tail and all else that the skeleton has"}),
        toggle(animating.shows_onion_skins, {.id = "animate.onion",
                                             .title = "Onion skins",
                                             .menu = "Animate/Show",
                                             .shortcut = "O",
                                             .help = "The frames before in blue, and those after in orange"}),
        toggle(animating.shows_trail, {.id = "animate.trail",
                                       .title = "Trail",
                                       .menu = "Animate/Show",

                                       .help = "The path of the chosen handle through the row"}),
        toggle(animating.other_half_goes_on,
               {.id = "animate.goes_on", .title = "Keep the other half playing", .menu = "Animate/Show"}),
    };
}

}  // namespace

CommandList animate_commands(const Workspace& workspace, Animating& animating) {
    Session& session = workspace.session;
    return joined(
        {aid_commands(animating),
         on_edited_row(animating, joined({pose_commands(session, animating), key_commands(session, animating)})),
         row_commands(session, animating)});
}

}  // namespace ui
