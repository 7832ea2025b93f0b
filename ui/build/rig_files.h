#pragma once

#include "ui/editing.h"

// Opening, saving and baking a rig, as the window does them.
namespace ui {

/// With its player, in Build mode. If it cannot be read, what is shown stays.
void open_rig(State& state, const md3::fs::path& path);
/// Takes in a change on disk, unless there are unsaved edits.
void reload_rig_file(State& state);

/// Asks for a name if the rig has no file yet, and before replacing one that changed on disk.
void save_rig(State& state, const Then& then = {});
void save_rig_as(State& state, const md3::fs::path& path);
void ask_for_rig_file(State& state);
/// Runs `then` once the rig is saved, asking first whether to save or discard.
void when_rig_is_saved(State& state, const Then& then);

void ask_for_bake_folder(State& state);
/// Asks before it replaces an earlier bake.
void bake_into(State& state, const md3::fs::path& folder);

}  // namespace ui
