#pragma once

#include "md3/files/output.h"
#include "md3/format/manifest.h"

// Writing an import or a bake into a game folder, again and again, without undoing what a person has done there. Each
// file is held against the manifest of the last time. One that only md3lab has changed is replaced, and one that only a
// person has changed is kept. Where both have, an image is kept, and any other file is a conflict, since models, skins
// and tables work only as a set. A file that the manifest does not know is a conflict too.
namespace md3 {

struct FolderOutput {
    fs::path folder;
    std::string manifest;                ///< Its game path.
    std::map<std::string, Bytes> files;  ///< By game path.
    fs::path source;                     ///< What they are made of.
    std::vector<fs::path> drawn_from;
    std::vector<std::string> starting_points;  ///< Files that give way to any version that a person has put there.
};

struct FolderPlan {
    std::map<std::string, Bytes> files;  ///< All of the output's files as they will be, with the manifest.
    std::vector<std::string> written;    ///< Those that are not on disk like that yet.
    std::size_t replaced = 0;            ///< How many of those take the place of a file.
    std::vector<std::string> kept;       ///< These hold a person's changes.
    std::vector<std::string> outdated;   ///< Those of `kept` of which md3lab has a newer version.
    std::vector<std::string> lost;       ///< A person's files that are replaced, as `Overwrite` allowed.
    std::vector<std::string> conflicts;  ///< A person's files that stand in the way. If there are any, it is not saved.
};

/// Empty if there is none. Throws if it is damaged.
Manifest manifest_in(const fs::path& folder, const std::string& manifest);

/// What the output with that manifest was last made of. Empty if this user's md3lab did not write it there.
fs::path last_source_in(const fs::path& folder, const std::string& manifest);

FolderPlan plan_folder_output(const FolderOutput& output, Overwrite overwrite);

/// Writes all of the files or none, and returns the backup of those that it replaces. Throws `WouldLoseWork` for
/// conflicts, and an Error for what `require_output` refuses.
fs::path save_folder_output(const FolderOutput& output, const FolderPlan& plan);

/// A sentence, without its capital and its full stop, for each kind of file that the plan keeps or loses.
std::vector<std::string> remarks_on(const FolderPlan& plan);

}  // namespace md3
