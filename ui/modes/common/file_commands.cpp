#include "ui/modes/common/commands.h"
#include "ui/session/editing.h"
#include "ui/session/loading.h"
#include "ui/session/player_animating.h"
#include "ui/session/saving.h"

namespace ui {

CommandList save_commands(Session& session) {
    return {{.id = "file.save",
             .title = "Save",
             .menu = "-File",
             .shortcut = "Ctrl+S",
             .help = "Writes all edits or none, and keeps a backup",
             .run = [&session] { save(session); },
             .needs = {"an unsaved edit", [&session] { return !session.edits.draft.unsaved().empty(); }}}};
}

CommandList reload_commands(Session& session) {
    return {
        {.id = "file.reload",
         .title = "Reload",
         .menu = "-File",
         .shortcut = "F5",
         .help =
             "Saved files reload by themselves. This also lets go of the last good version of a broken or deleted one",
         .run = [&session] { load(session, AfterLoad::forget_stale); }},
        toggle(session.request.as_game, {.id = "file.as_game",
                                         .title = "As the game loads it",
                                         .menu = "File",
                                         .help = "Leaves out whatever md3lab rescued: files in another letter case, "
                                                 "images found by name, stand-ins, files that the game refuses",
                                         .run = [&session] { load(session); }}),
    };
}

CommandList rigging_commands(Session& session) {
    return {{.id = "model.rig",
             .title = "Export with a skeleton…",
             .menu = "File",
             .help =
                 "Finds the bones in the frames of a single animated model, and writes a rigged glTF for Blender or "
                 "another engine",
             .run = [&session] { ask_to_rig_open_model(session); },
             .needs = {"a single model with several frames. For a player, use Animate mode",
                       [&session] { return can_rig_open_model(session); }}}};
}

CommandList edit_undo_commands(Session& session) {
    return undo_commands(
        "edit", session.notice,
        [&session](UndoDirection direction) { return next_title(session.edits.draft.history(), direction); },
        [&session](UndoDirection direction) { step_through_edits(session, direction); });
}

}  // namespace ui
