#include "md3/character/row_fitting.h"
#include "ui/modes/common/mode.h"
#include "ui/modes/import/commands.h"
#include "ui/modes/import/key_edits.h"

namespace ui {
namespace {

using md3::motion::RowKeys;
using md3::motion::RowTiming;

/// They all need a row that can be keyed.
CommandList on_edited_row(Importing& importing, CommandList commands) {
    for (Command& command : commands) {
        const Requirement also = command.needs;
        command.needs = {also.is_met ? also.what : "Pose and key to be on", [&importing, also] {
                             return edited_row(importing) != nullptr && (!also.is_met || also.is_met());
                         }};
    }
    return commands;
}

CommandList pose_commands(Session& session, Importing& importing) {
    const auto channel = [&importing] { return md3::channel_of_row(importing.row); };
    const auto posing = [&](const char* title, const std::function<void(md3::Posing&)>& change) {
        return [&session, &importing, title, change] { edit_pose(session, importing, title, change); };
    };
    return {
        {.id = "pose.copy",
         .title = "Copy the pose",
         .menu = "-Animate",
         .shortcut = "Ctrl+C",
         .help = "It can be pasted on any frame, also of another row",
         .run =
             [&session, &importing, channel] {
                 importing.animating.copied = md3::copy_pose(posing_at_play_head(importing), channel());
                 inform(session.notice, "Copied the pose");
             }},
        {.id = "pose.paste",
         .title = "Paste the pose",
         .menu = "Animate",
         .shortcut = "Ctrl+V",
         .run = posing(
             "Paste the pose",
             [&importing, channel](md3::Posing& now) { paste_pose(now, *importing.animating.copied, channel()); }),
         .needs = {"a copied pose", [&importing] { return importing.animating.copied.has_value(); }}},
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
         .run = posing("Reset the pose", [](md3::Posing& now) { now.change = {}; })},
        {.id = "pose.close_in",
         .title = "Close in on the handle",
         .menu = "Animate",
         .shortcut = "C",
         .help = "The view then orbits round it, which helps with fingers. F shows the whole again.",
         .run =
             [&importing] {
                 importing.animating.close_in_due = true;
                 importing.playback.playing = false;
             }},
        {.id = "pose.choose",
         .title = "Choose what to pose…",
         .menu = "Animate",
         .help = "A hand, a foot, or any joint by its name",
         .run = [&session, &importing] { ask_for_handle(session, importing); }},
    };
}

Command pin_command(Session& session, Importing& importing, bool md3::motion::Pins::*pin, md3::Bone bone,
                    Command command) {
    command.run = [&session, &importing, pin, title = command.title] {
        edit_keys(session, importing, title, [&](RowKeys& keys, RowTiming) { keys.pins.*pin = !(keys.pins.*pin); });
    };
    command.checked = [&importing, pin] { return keys_of(importing, importing.row).pins.*pin; };
    command.needs = {"a row that moves that part",
                     [&importing, bone] { return md3::moves_bone(md3::channel_of_row(importing.row), bone); }};
    return command;
}

CommandList key_commands(Session& session, Importing& importing) {
    const auto has_keys = [&importing] { return !keys_of(importing, importing.row).keys.empty(); };
    return {
        pin_command(session, importing, &md3::motion::Pins::feet, md3::Bone::hips,
                    {.id = "pin.feet",
                     .title = "Pin the feet to the floor",
                     .menu = "Animate",
                     .help = "Throughout this row, they stay where they are while the hips move"}),
        pin_command(session, importing, &md3::motion::Pins::hand, md3::Bone::chest,
                    {.id = "pin.hand",
                     .title = "Pin the free hand to the weapon",
                     .menu = "Animate",
                     .help = "Throughout this row, the left hand goes where the weapon goes"}),
        {.id = "key.set",
         .title = "Set a key",
         .menu = "-Animate",
         .shortcut = "K",
         .help = "Holds the pose at the play head as it is. Any change of the pose sets one too.",
         .run = [&session, &importing] { edit_pose(session, importing, "Set a key", [](md3::Posing&) {}); },
         .needs = {"a frame without a key", [&importing] { return key_at_play_head(importing) == nullptr; }}},
        {.id = "key.delete",
         .title = "Delete the key",
         .menu = "Animate",
         .shortcut = "Delete",
         .run =
             [&session, &importing] {
                 edit_keys(session, importing, "Delete the key",
                           [&](RowKeys& keys, RowTiming timing) { erase_key(keys, timing, edited_frame(importing)); });
             },
         .needs = {"a key at the play head", [&importing] { return key_at_play_head(importing) != nullptr; }}},
        {.id = "key.clear",
         .title = "Delete all keys of the row",
         .menu = "Animate",
         .run =
             [&session, &importing] {
                 edit_keys(session, importing, "Delete all keys", [](RowKeys& keys, RowTiming) { keys.keys.clear(); });
             },
         .needs = {"a row with keys", has_keys}},
        {.id = "key.previous",
         .title = "Previous key",
         .menu = "Animate",
         .shortcut = "Down",
         .run = [&importing] { go_to_key(importing, false); },
         .needs = {"a row with keys", has_keys}},
        {.id = "key.next",
         .title = "Next key",
         .menu = "Animate",
         .shortcut = "Up",
         .run = [&importing] { go_to_key(importing, true); },
         .needs = {"a row with keys", has_keys}},
    };
}

CommandList row_commands(Session& session, Importing& importing) {
    const auto is_on = [&importing] { return is_animating(importing); };
    const auto is_current = [&importing] {
        return importing.character() != nullptr && importing.failure.empty() && !importing.progress;
    };
    return {
        {.id = "row.still",
         .title = "Start the row from a still pose",
         .menu = "-Animate",
         .help = "In place of its clip, for a motion that is all your own",
         .run = [&session, &importing] { start_from_still(session, importing, importing.row, false); },
         .needs = {"Pose and key to be on", is_on}},
        {.id = "row.add",
         .title = "Add a row…",
         .menu = "Animate",
         .help = "One more than the game has, for a mod",
         .run = [&session, &importing] { ask_for_new_row(session, importing); },
         .needs = {"Pose and key to be on", is_on}},
        {.id = "row.remove",
         .title = "Remove the added row",
         .menu = "Animate",
         .run =
             [&session, &importing] {
                 edit_recipe(session, importing, "Remove " + importing.row, [&](md3::Recipe& recipe) {
                     recipe.animation.rows.erase(importing.row);
                     recipe.animation.keys.erase(importing.row);
                 });
             },
         .needs = {"an added row",
                   [&importing] {
                       return importing.recipe.animation.rows.contains(importing.row) &&
                              importing.recipe.animation.rows.at(importing.row).is_extra;
                   }}},
        {.id = "chain.add",
         .title = "Make a chain loose…",
         .menu = "Animate",
         .help = "A cape, a tail or a ponytail then swings with every motion",
         .run = [&session, &importing] { ask_for_loose_joint(session, importing); },
         .needs = {"Pose and key to be on", is_on}},
        {.id = "row.export",
         .title = "Save the row as a clip…",
         .menu = "-Animate",
         .help = "A small file. Dropped on any other character, it fills the same row there.",
         .run = [&session, &importing] { ask_where_to_export(session, importing, importing.row); },
         .needs = {"Pose and key to be on",
                   [&importing, is_current] { return is_current() && edited_row(importing) != nullptr; }}},
        {.id = "animate.export",
         .title = "Export the rigged character…",
         .menu = "Animate",
         .help = "A skinned glTF with every row as a clip, for Blender or another engine",
         .run = [&session, &importing] { ask_where_to_export(session, importing, {}); },
         .needs = {"a rigged character", is_current}},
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
               {.id = "animate.goes_on", .title = "The other half goes on while paused", .menu = "Animate/Show"}),
    };
}

}  // namespace

CommandList animate_commands(const Workspace& workspace, Importing& importing) {
    Session& session = workspace.session;
    const Command on{.id = "animate.on",
                     .title = "Pose and key",
                     .menu = "Animate",
                     .shortcut = "A",
                     .help = "Correct any row of the player, or give it a motion of its own",
                     .run =
                         [&session, &importing] {
                             if (!std::exchange(importing.animating.is_on, false)) start_animating(session, importing);
                         },
                     .checked = [&importing] { return is_animating(importing); },
                     .needs = {"a rigged character", [&importing] { return importing.character() != nullptr; }}};
    return joined(
        {{on},
         aid_commands(importing.animating),
         on_edited_row(importing, joined({pose_commands(session, importing), key_commands(session, importing)})),
         row_commands(session, importing)});
}

}  // namespace ui
