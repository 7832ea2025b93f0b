#pragma once

#include "ui/state.h"

// Keeps the cast in step with the request and with the files, off the UI thread.
namespace ui {

/// The command line's bases over the remembered game folders that still exist.
std::vector<md3::fs::path> bases_of(const Settings& settings, const std::vector<md3::fs::path>& own);

void remember_recent(State& state, const md3::fs::path& path);

/// Shows a cast that was loaded before the window opened.
void show_first(State& state, std::shared_ptr<const md3::LoadedScene> loaded);

/// Opens something else, and frames it. If it cannot be opened, what is shown stays.
void open_path(State& state, const md3::fs::path& path);

enum class AfterLoad { keep_camera, frame, forget_stale, edited };

/// Loads `state.request`. The pose and the selection stay. If it fails, the request goes back to what is shown.
void load(State& state, AfterLoad after = AfterLoad::keep_camera, const Worker::Finish& then = {});
/// The same under other edits than the draft's. `advice` is added to an error.
void load_with(State& state, const std::shared_ptr<const md3::Source>& edits, AfterLoad after,
               const Worker::Finish& then, const std::string& advice);

/// Takes in finished work and changed files. Returns whether anything happened.
bool take_results(State& state);

/// A player's or head's icon, or null while it loads or if there is none.
std::shared_ptr<const md3::Texture> icon_of(State& state, const md3::PlayerEntry& player, const std::string& skin);

}  // namespace ui
