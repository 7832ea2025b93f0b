#pragma once

#include "ui/modes/common/mode.h"
#include "ui/session/importing.h"

// The commands that both Import and Animate have.
namespace ui {

CommandList recipe_undo_commands(Dialogue& dialogue, Importing& importing);

/// These open a model, save its recipe, write its game files and drive it. `own` is the mode that shows what they open.
CommandList recipe_file_commands(const Workspace& workspace, ModePurpose own);

/// `step` moves by that many frames.
CommandList result_playback_commands(Importing& importing, const std::function<void(int)>& step);

/// If a model is dropped on a character, this asks whether it is meant for its clips, and returns true.
bool take_dropped_clips(const Workspace& workspace, const md3::fs::path& path);

}  // namespace ui
