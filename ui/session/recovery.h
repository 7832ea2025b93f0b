#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "md3/files/folder_lock.h"
#include "ui/session/document.h"
#include "ui/session/session.h"

// Keeps a copy of all unsaved work outside the search path, and offers it after a window has ended without asking.
namespace ui {

/// Differs whenever the unsaved work does, and is cheap to take.
struct WorkVersion {
    md3::Request request;
    std::vector<std::uint64_t> edits;
    std::string documents;

    bool operator==(const WorkVersion&) const = default;
};

/// Each window has a folder under `home`, whose lock shows that the window is still there.
struct Recovery {
    Worker writer;
    std::vector<Document*>
        documents;  ///< The first is asked about first, and is the one that is shown after recovering.
    Then before_recovering = [] {};
    md3::fs::path home;  ///< Empty for a window that keeps no copy.
    md3::fs::path folder;
    std::optional<md3::FolderLock> lock;
    WorkVersion kept;
    std::chrono::steady_clock::time_point kept_at;
    bool has_failed = false;
};

/// Writes the copy off the UI thread, at most once a second. Returns whether it must be called again soon.
bool keep_recovery_copy(Session& session, Recovery& recovery);

/// For when the user has saved or discarded everything, and quits.
void drop_recovery_copy(Recovery& recovery);

/// Asks about the latest copy that no window holds. Returns whether there is one.
bool offer_recovery(Session& session, Recovery& recovery);

/// Goes on once the edits and each document have been saved or discarded.
void when_all_is_saved(Session& session, std::span<Document* const> documents, const Then& then);

}  // namespace ui
