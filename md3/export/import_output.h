#pragma once

#include "md3/check/finding.h"
#include "md3/compile/imported.h"
#include "md3/files/folder_output.h"

// An import's way into a game folder or a pk3. Each recipe here has its output filled in.
namespace md3 {

/// Where an MD3 on disk lies in the game: in the folder that holds the nearest "models", or else in its own.
std::pair<fs::path, std::string> game_folder_and_path(const fs::path& file);

/// Whether the recipe's folder is the user's to write in unasked: it lies beside the recipe, or they have chosen it.
bool may_use_folder(const Recipe& recipe);

/// The source of the import that has the recipe's place in its folder, if that is another than the recipe's.
fs::path other_source_in_folder(const Recipe& recipe);
/// With a number after the output's name, if another source's import has that name in the recipe's folder.
Recipe with_free_name(const Recipe& recipe);

/// The images of the last import that were repainted in the recipe's folder, by game path.
std::map<std::string, Bytes> repainted_images(const Imported& imported, const Recipe& recipe);

/// The import's files for the recipe's folder, and what keeps an earlier import's leftovers there from spoiling it: an
/// empty script in place of one that is no longer needed, and new detail levels in place of old ones.
FolderOutput folder_output_of(const Imported& imported, const Recipe& recipe);

struct ImportPack {
    std::map<std::string, Bytes> files;
    std::vector<std::string> remarks;
};
/// If the import has been written into the recipe's folder, the pack takes what was changed or added there.
ImportPack pack_of(const Imported& imported, const Recipe& recipe);

/// What `check` finds in those files of an import.
std::vector<Finding> check_import(const std::map<std::string, Bytes>& files, const Imported& imported,
                                  const fs::path& game_folder = {});

}  // namespace md3
