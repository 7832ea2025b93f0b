#pragma once

#include <cstdio>
#include <string>

#include "md3/files/disk.h"

namespace md3 {

// What the rest of this folder is built on. platform_posix.cpp and platform_windows.cpp each define all of it, and
// whatever of disk.h and system.h depends on the system.

/// Null if there is such a file already, with the cause in errno.
std::FILE* create_new(const fs::path& path);
bool reach_disk(std::FILE* file);
bool may_write(const fs::path& path);
/// Why this system has no file of that name, or nothing.
std::string name_refusal(const fs::path& path);

struct FolderEntry {
    fs::path name;
    DiskKind kind = DiskKind::nothing;
};

/// In no order.
std::vector<FolderEntry> list_folder(const fs::path& folder, std::error_code& error);

/// In UTF-8; empty if it is not set.
std::string environment_variable(const char* name);
fs::path path_of_this_program();

}  // namespace md3
