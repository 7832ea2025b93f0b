#pragma once

#include <map>
#include <string>

#include "md3/edit/draft.h"
#include "md3/view/view.h"

namespace ui {

/// All that a window would lose if it ended now.
struct UnsavedWork {
    md3::Request request;
    md3::UnsavedFiles edits;
    std::map<std::string, md3::Bytes> documents;  ///< Each `Document` has a folder of its own, such as "rig/".

    /// Of one of the documents' files; empty if it is not there.
    [[nodiscard]] md3::Bytes text(const std::string& name) const {
        const auto found = documents.find(name);
        return found != documents.end() ? found->second : md3::Bytes();
    }
};

/// A zip, so that the files can be taken out even without md3lab. docs/formats.md describes it.
md3::Bytes write_recovery_copy(const UnsavedWork& work);
UnsavedWork read_recovery_copy(const md3::fs::path& path);

}  // namespace ui
