#pragma once

#include "ui/session/document.h"
#include "ui/session/document_file.h"
#include "ui/session/importing.h"

namespace ui {

// A recipe's way to and from the disk.

/// Opens a recipe or a source once the present recipe is saved, and calls `show` to bring it on show. If a recipe
/// cannot be read, what is shown stays.
void open_import(Session& session, Importing& importing, const md3::fs::path& path, const Then& show);

DocumentFile recipe_file(Importing& importing);
std::unique_ptr<Document> recipe_document(Session& session, Importing& importing, Then show);

/// Goes on once the recipe has no unsaved choices, asking first whether to save or discard them.
void when_recipe_is_saved(Session& session, Importing& importing, const Then& then);

}  // namespace ui
