#pragma once

#include "md3/content/content.h"
#include "md3/edit/draft.h"

namespace md3 {

struct Repacked {
    std::map<std::string, Bytes> files;  ///< By game path.
    std::vector<std::string> left_out;   ///< The game cannot look these names up.
};

/// All that is in the archive that was opened, with the edits in place of its own files. Extra top folders and
/// archives inside it are unwrapped.
Repacked repack(const Content& content, const UnsavedFiles& edits);

}  // namespace md3
