#pragma once

#include "ui/modes/import/importing.h"
#include "ui/session/document.h"
#include "ui/session/document_file.h"

namespace ui {

// A recipe's way to and from the disk.

/// A recipe or a source, in Import mode, once the present recipe is saved. If a recipe cannot be read, what is shown
/// stays.
void open_import(Session& session, Importing& importing, const md3::fs::path& path);

DocumentFile recipe_file(Importing& importing);
std::unique_ptr<Document> recipe_document(Session& session, Importing& importing);

}  // namespace ui
