#pragma once

#include <functional>
#include <string>

#include "ui/session/session.h"
#include "ui/session/undo_commands.h"

// Edits of the open files, and their undo.
namespace ui {

using Change = std::function<void(md3::Editor&)>;

/// One undo step, shown as soon as it has loaded. If it throws, nothing has changed.
void edit(Session& session, std::string title, Change change);

/// The same for the one edit that is open to a player in another's legs or torso.
void edit_as_new_player(Session& session, std::string title, Change change);

/// The same for a drag or a number being typed: calls while one control stays active are one step, and each is made to
/// the files as they were when it began. A failure is reported, not thrown, so that the control stays active.
void edit_live(Session& session, std::string title, Change change);

/// Undoes or redoes one edit.
void step_through_edits(Session& session, UndoDirection direction);

/// Each change to a painted image is an edit of its copy.
void follow_painted_images(Session& session);

}  // namespace ui
