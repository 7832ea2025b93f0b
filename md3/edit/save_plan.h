#pragma once

#include "md3/edit/draft.h"
#include "md3/files/saving.h"

namespace md3 {

/// Where each unsaved file would go, and what the user must decide first. It points into the unsaved files.
struct SavePlan {
    std::vector<FileToSave> files;
    std::vector<std::string> homeless;  ///< From an archive, which is never rewritten: they need a save folder.
    std::vector<std::string> changed;   ///< On disk since they were first edited.
};

/// A loose file is saved in place, and a new one beside its neighbours. The rest go into `roots.save_folder`, as
/// all do if `roots` says so.
SavePlan plan_save(const UnsavedFiles& unsaved, const ContentRoots& roots, const Content& content);

}  // namespace md3
