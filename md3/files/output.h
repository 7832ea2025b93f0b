#pragma once

#include <span>

#include "md3/files/saving.h"

// The one policy for a file that a user names as an output. An earlier output is replaced, and backed up. A read-only
// file, a file of another kind, and one that the output is drawn from are refused.
namespace md3 {

/// Throws with the name and the cause; call it before the slow work. `extension` says what kind will be written, where
/// the name need not.
void require_output(const fs::path& path, std::span<const fs::path> drawn_from = {}, std::string_view extension = {});

/// For a folder that is made if it is not there.
void require_output_folder(const fs::path& folder);

struct OutputOptions {
    std::string_view extension;
    std::string backup = output_backup_name();  ///< The files of one run can share one.
};

/// Never leaves half a file. A device or a pipe, such as /dev/stdout, is written to as it is.
void write_output(const fs::path& path, std::string_view bytes, const OutputOptions& options = {});

/// Several files as one output, each of which has passed `require_output`. Returns their backup.
fs::path save_outputs(std::span<const FileToSave> files);

}  // namespace md3
