#pragma once

#include <span>

#include "md3/files/saving.h"

// The one policy for a file that a user names as an output. A read-only file, a file of another kind, and one that the
// output is drawn from are always refused. A picture, and what md3lab wrote and nobody has changed, are replaced. Any
// other file is replaced only when the user forces it. Whatever is replaced is backed up.
namespace md3 {

/// What an output may replace.
enum class Overwrite {
    own,            ///< Only what md3lab wrote and nobody has changed.
    all_but_paint,  ///< In a game folder, it replaces all but repainted images and the keywords of a config.
    anything,       ///< The user has given --force, or has agreed in a dialog.
};

/// Throws, with the name and the cause, for what is always refused; call it before the slow work. `extension` says
/// what kind will be written, where the name need not.
void require_output(const fs::path& path, std::span<const fs::path> drawn_from = {}, std::string_view extension = {});

/// For a folder that is made if it is not there.
void require_output_folder(const fs::path& folder);

/// Throws `WouldLoseWork` if putting these bytes there would replace more than `overwrite` allows.
void require_replaceable(const FileToSave& file, Overwrite overwrite);

/// Never leaves half a file. A device or a pipe, such as /dev/stdout, is written to as it is.
void write_output(const fs::path& path, std::string_view bytes, Overwrite overwrite, std::string_view extension = {});

/// Replaces any picture of the same kind. The pictures of one `run` share a backup.
void write_picture(const fs::path& path, std::string_view bytes, const std::string& run = {});

/// Several files as one output. A file whose `must_hold` is set is an edit of what is there. Returns their backup.
fs::path save_outputs(std::span<const FileToSave> files, Overwrite overwrite);

/// Where outputs keep their journals, backups and ledger.
fs::path state_for_outputs();

}  // namespace md3
