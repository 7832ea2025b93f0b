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

struct SaveOptions {
    std::string backup;              ///< The name of the backup's folder, if not the usual.
    std::function<void()> replaced;  ///< Called after each file has taken its place.
};

/// Sorts by time, and is unlike any other.
std::string name_for_now();
/// Backups with such a name are counted apart, so that a script's many pictures push out no backup of an edit.
std::string output_backup_name();

/// Replaces all of the files or none, and throws with the name and the cause if it is none. What they held before is
/// copied to a new folder under `state`/backups, which is returned; the latest 100 such folders are kept.
fs::path save_files(std::span<const FileToSave> files, const fs::path& state, const SaveOptions& options = {});

/// Puts back the old files of any save that was killed halfway, and returns their paths.
std::vector<fs::path> undo_interrupted_saves(const fs::path& state);

}  // namespace md3
