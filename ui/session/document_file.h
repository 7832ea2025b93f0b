#pragma once

#include "ui/session/session.h"

namespace ui {

// Saving a mode's own text file, such as a rig, with the questions that go with it.

struct DocumentFile {
    std::string kind;    ///< The kind of document, which is also its file's extension.
    std::string name;    ///< The file name to suggest, without an extension.
    md3::fs::path path;  ///< Empty if it was never saved.
    md3::Bytes on_disk;  ///< As it was last read or written.
    std::function<md3::Bytes(const md3::fs::path& folder)> text;
    std::function<void(const md3::fs::path&, const md3::Bytes&)> note_saved;
    md3::fs::path folder;  ///< Where to suggest saving it for the first time.
};

void save_document_as(Session& session, const DocumentFile& file, const Then& then = {});
/// Asks for a name if it has no file yet, and before replacing one that changed on disk.
void save_document(Session& session, const DocumentFile& file, const Then& then = {});

/// A recovery copy's paths are written from here, so that they do not depend on where it lies.
md3::fs::path root_folder();

}  // namespace ui
