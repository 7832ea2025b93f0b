#pragma once

#include <chrono>

#include "md3/files/folder_lock.h"
#include "ui/recovery_file.h"
#include "ui/worker.h"

// Keeps a copy of all unsaved work outside the search path, and offers it after a window has ended without asking.
namespace ui {

/// Differs whenever the unsaved work does, and is cheap to take.
struct WorkVersion {
    md3::Request request;
    std::vector<std::uint64_t> edits;
    std::optional<UnsavedRig> rig;
    std::size_t moves = 0;
    bool operator==(const WorkVersion&) const = default;
};

/// Each window has a folder under `home`, whose lock shows that the window is still there.
struct Recovery {
    md3::fs::path home;  ///< Empty for a window that keeps no copy.
    md3::fs::path folder;
    std::optional<md3::FolderLock> lock;
    WorkVersion kept;
    std::chrono::steady_clock::time_point kept_at;
    bool has_failed = false;
    Worker writer;
};

/// Writes the copy off the UI thread, at most once a second. Returns whether it must be called again soon.
bool keep_recovery_copy(State& state);
/// For when the user has saved or discarded everything, and quits.
void drop_recovery_copy(State& state);

/// Asks about the latest copy that no window holds. Returns whether there is one.
bool offer_recovery(State& state);

/// Runs `then` once edits, rig and recording have each been saved or discarded.
void when_all_is_saved(State& state, const Worker::Finish& then);

}  // namespace ui
