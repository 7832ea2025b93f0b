#pragma once

#include "ui/session/importing.h"

// Keeps an import's result in step with its recipe and its files, off the UI thread.
namespace ui {

/// Drops the model that the session has, and starts on that recipe. `path` and `on_disk` are those of its file, if any.
void start_import(Session& session, Importing& importing, const md3::Recipe& recipe, md3::fs::path path = {},
                  md3::Bytes on_disk = {});

/// Starts a compilation if one is due, unless one is under way or a pose is being dragged. The source is read again
/// only if it has changed.
void compile_if_due(Session& session, Importing& importing);

/// Compiles from the files on disk, whether or not they have changed.
void read_again(Importing& importing);

void cancel_compiling(Session& session, Importing& importing);

/// Has the session watch the import's files too, and compiles if any has changed.
void follow_files(Session& session, Importing& importing);

}  // namespace ui
