#pragma once

#include "md3/drive/movement.h"
#include "md3/edit/draft.h"
#include "md3/rig/rig.h"
#include "md3/view/view.h"

namespace ui {

struct UnsavedRig {
    md3::Rig rig;
    md3::fs::path path;  ///< Empty if it was never saved.
    md3::Bytes on_disk;
    bool operator==(const UnsavedRig&) const = default;
};

struct UnsavedDrive {
    std::string course, mediator;
    std::vector<md3::Controls> ticks;
};

/// All that a window would lose if it ended now.
struct UnsavedWork {
    md3::Request request;
    md3::UnsavedFiles edits;
    std::optional<UnsavedRig> rig;
    std::optional<UnsavedDrive> drive;
};

/// A zip, so that the files can be taken out even without md3lab. docs/formats.md describes it.
md3::Bytes write_recovery_copy(const UnsavedWork& work);
UnsavedWork read_recovery_copy(const md3::fs::path& path);

}  // namespace ui
