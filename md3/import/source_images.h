#pragma once

#include "md3/files/watch_list.h"
#include "md3/format/image.h"
#include "md3/import/recipe.h"

namespace md3 {

struct FoundImage {
    std::optional<Image> image;  ///< With sides that are powers of two.
    fs::path file;               ///< Empty for one inside the source, or one that was not found.
    std::string warning;
};

/// The recipe's choice; or the source's own; or the file at its path from the source; or one of that name, in any
/// letter case, beside the source or in a folder there. A whole path is never followed: it is another machine's.
FoundImage find_source_image(const SourceImage& wanted, const Recipe& recipe, WatchList& watch);

}  // namespace md3
