#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "md3/core/text.h"

namespace md3 {

namespace fs = std::filesystem;

// Names are UTF-8 everywhere in md3lab, whatever the platform's paths are made of.
fs::path disk_path(std::string_view utf8);
std::string utf8_of(const fs::path& path);
/// When it was last written, in local time, as "2024-05-31 18:20". It is empty if the system cannot say.
std::string date_of_file(const fs::path& path);

/// Converts a path that a user gave. Throws if it is empty, as an unset variable in a script makes it.
fs::path parse_path(std::string_view utf8);

/// Absolute, without "." or ".." or a last separator. Links are left as they are.
fs::path tidy_path(const fs::path& path);

/// The same with its links followed, as far as it exists.
fs::path real_path(const fs::path& path, std::error_code& error);
/// Whether the two lead to one file, under whatever names. It is false if either does not exist.
bool is_same_file(const fs::path& a, const fs::path& b);

/// Changes whenever a file's content does, or a folder's list of names.
struct Stamp {
    std::uint64_t size = 0;
    std::uint64_t version = 0;

    bool operator==(const Stamp&) const = default;
};

enum class DiskKind { nothing, file, folder };

struct DiskState {
    DiskKind kind = DiskKind::nothing;  ///< Devices, pipes and broken links count as nothing.
    Stamp stamp;

    bool operator==(const DiskState&) const = default;
};

DiskState disk_state(const fs::path& path);

/// These throw with the cause, without the name.
Bytes read_file(const fs::path& path);
/// At most that many bytes.
Bytes read_start(const fs::path& path, std::size_t most);
/// The digest of a file of any size.
std::uint64_t digest_of_file(const fs::path& path);
/// Whether there is such a file, with exactly these bytes.
bool file_holds(const fs::path& path, std::string_view bytes);
/// A file, or all that a pipe gives.
Bytes read_input(const fs::path& path);

/// Empty for a folder that cannot be read.
std::vector<fs::path> sorted_entries(const fs::path& folder);

/// Throws, with the name and the cause, unless that file may be written: it is not read-only, and neither is the
/// nearest folder above it.
void require_writable(const fs::path& path);

/// Throws past the size limit for a file.
void require_file_size(std::uint64_t size);

/// Makes a file that is not there yet, and flushes it to the disk.
std::error_code write_new_file(const fs::path& path, std::string_view bytes);

/// Creates a new file in the same way, as a copy of another of any size.
std::error_code copy_to_new_file(const fs::path& from, const fs::path& to);

/// Replaces `to`. On Windows it tries again for two seconds while another program, such as a virus scanner, holds
/// either.
std::error_code rename_file(const fs::path& from, const fs::path& to);

/// Writes a temporary file, flushes it to the disk and renames it, so `path` is never half-written.
/// Throws with the name and the cause.
void write_file(const fs::path& path, std::string_view bytes);

/// Why Windows has no file of that name, or nothing: it is a device's, such as "con.tga", or has a sign that is kept
/// for other uses.
std::string windows_name_refusal(std::string_view name);

}  // namespace md3
