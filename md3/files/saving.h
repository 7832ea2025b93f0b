#pragma once

#include <functional>
#include <span>
#include <vector>

#include "md3/files/disk.h"

// Saving several files as one, so that nothing is ever lost.
namespace md3 {

struct FileToSave {
    fs::path path;
    std::string_view bytes;
};

/// Where backups and journals are kept, outside any search path: the platform's usual place for a program's state.
fs::path state_folder();

/// Replaces all of the files or none, and throws with the name and the cause if it is none. What they held before is
/// copied to a new folder under `state`/backups, which is returned; the latest 100 such folders are kept.
/// `replaced` is called after each file has taken its place.
fs::path save_files(std::span<const FileToSave> files, const fs::path& state,
                    const std::function<void()>& replaced = {});

/// No system can rename two files at once, so each save keeps a journal. This puts back the old files of any save
/// that was killed halfway, and returns their paths.
std::vector<fs::path> undo_interrupted_saves(const fs::path& state);

}  // namespace md3
