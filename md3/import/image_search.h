#pragma once

#include "md3/files/watch_list.h"
#include "md3/import/recipe.h"

namespace md3 {

/// Where one of a source's images lies on disk.
struct ImagePlace {
    fs::path file;       ///< It is empty for an embedded image, and for one that is missing or withheld.
    fs::path withheld;   ///< A file outside the source's own folders, which the user has yet to allow.
    std::string remark;  ///< A warning that says which file was guessed, or why there is none.
    std::string name;    ///< The name of the image or of the material, by which a recipe can choose a file for it.
};

/// One for each of the source's images, and then one for each material, which may be given an image. Each is the
/// recipe's choice; or the file at its path; or, in the source's own folders, the file that has the longest tail of
/// that path, in any letter case. The source's own folders are the one that it lies in, with all under that, and one
/// called "textures" beside that. Any other place needs `give_consent`. Failing all that, it is a file there that no
/// other image has and that looks meant for it.
std::vector<ImagePlace> find_image_places(const Character& source, const Recipe& recipe, WatchList& watch);

/// The extensions of the image files that a source may wear.
std::vector<std::string> source_image_extensions();

}  // namespace md3
