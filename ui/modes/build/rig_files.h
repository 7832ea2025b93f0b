#pragma once

#include <memory>
#include <optional>

#include "ui/modes/build/building.h"
#include "ui/session/document.h"

// A rig's way to and from the disk.
namespace ui {

struct UnsavedRig {
    md3::Rig rig;
    md3::fs::path path;  ///< Empty if it was never saved.
    md3::Bytes on_disk;
    bool operator==(const UnsavedRig&) const = default;
};

/// With its player, in Build mode, once the present rig is saved. If it cannot be read, what is shown stays.
void open_rig(Session& session, Building& building, const md3::fs::path& path);

/// Takes in a change on disk, unless there are unsaved edits.
void reload_rig_file(Session& session, Building& building);

void ask_for_rig_file(Session& session, Building& building, const Then& then = {});

/// Asks for a name if the rig has no file yet, and before replacing one that changed on disk.
void save_rig(Session& session, Building& building, const Then& then = {});

/// Runs `then` once the rig is saved, asking first whether to save or discard.
void when_rig_is_saved(Session& session, Building& building, const Then& then);

/// Into and out of a recovery copy.
void add_rig(UnsavedWork& work, const UnsavedRig& rig);

std::optional<UnsavedRig> rig_in(const UnsavedWork& work);
std::unique_ptr<Document> rig_document(Session& session, Building& building);

}  // namespace ui
