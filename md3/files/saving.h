#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "md3/files/disk.h"
#include "md3/files/system.h"

// Saving several files as one, so that nothing is ever lost.
namespace md3 {

struct FileToSave {
    fs::path path;
    std::string_view bytes;
    std::optional<std::string_view> must_hold;  ///< If it holds anything else by now, the save throws ChangedOnDisk.
};

/// What a save replaces, from the least precious to the most. Each kind of backup is counted by itself, so that a
/// script's many outputs never push out the backup of a person's work.
enum class BackupKind {
    own_output,  ///< What md3lab wrote, and nobody has changed.
    picture,     ///< Any other picture.
    forced,      ///< Any other file, which the user told an output to replace.
    edit,        ///< The version that an edit was made from.
};

struct SaveOptions {
    BackupKind backup = BackupKind::edit;
    std::string run;                 ///< A `name_for_now`, for several saves that are to share their backup.
    std::function<void()> replaced;  ///< Called after each file has taken its place.
};

/// Sorts by time, and is unlike any other.
std::string name_for_now();

/// Replaces all of the files or none, and throws with the name and the cause if it is none. What they held before is
/// copied to a new folder under `state`/backups, which is returned; the latest 100 of each kind are kept.
fs::path save_files(std::span<const FileToSave> files, const fs::path& state, const SaveOptions& options = {});

/// Puts back the old files of any save that was killed halfway, and returns their paths.
std::vector<fs::path> undo_interrupted_saves(const fs::path& state);

}  // namespace md3
