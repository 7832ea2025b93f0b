#pragma once

#include "ui/state.h"

// Edits, their undo, and saving, as the window does them.
namespace ui {

using Change = std::function<void(md3::Editor&)>;
using Then = std::function<void(State&)>;

/// One undo step, shown as soon as it has loaded. If it fails, the user is told why, and it returns false.
bool edit(State& state, std::string title, Change change);

/// The same for a drag or a number being typed: calls while one control stays active are one step, and each is made
/// to the files as they were when it began.
bool edit_live(State& state, std::string title, Change change);

void undo(State& state);
void redo(State& state);

/// Each change to a painted image is an edit of its copy.
void follow_painted_images(State& state);

/// Saves all edits or none. It first asks for a folder for an archive's files, and before replacing one that changed.
/// If it fails, it offers another folder.
void save(State& state, const Then& then = {});
/// Goes on with a save that asked for a folder: for `all` of the files, or only those of archives.
void save_into(State& state, const md3::fs::path& folder, bool all);

/// Runs `then` once nothing is unsaved, asking first whether to save or discard.
void when_nothing_is_unsaved(State& state, const Then& then);

/// The frames that a tag edit applies to.
md3::FrameRange tag_scope(const State& state, const md3::Part& part);

/// Of the figure's head, for a new skin or head.
md3::Image render_icon(State& state);

/// The range that was dragged or typed, or else the present animation's.
md3::FrameRange edited_range(const State& state);

/// One game path on each line; a long list is cut short.
std::string unsaved_list(const md3::UnsavedFiles& files);

/// The part whose frames the table and the frame tools are on.
const md3::Part& edited_part(const State& state);

}  // namespace ui
