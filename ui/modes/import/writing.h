#pragma once

#include "ui/modes/import/importing.h"

namespace ui {

// The result's way into a game folder.

std::shared_ptr<md3::Imported> with_icons(Session& session, const ImportResult& result);

/// Asks for the folder if there is none yet, and before replacing what this window did not write.
void write_import(Session& session, Importing& importing);
void ask_where_to_write(Session& session, Importing& importing);
void ask_where_to_pack(Session& session, Importing& importing);

/// Whether the user has written to the recipe's very output, so that it may be replaced unasked.
bool has_written_there(const Importing& importing);
/// After a new result: writes what differs from the last, if the recipe says so.
void write_if_following(Session& session, Importing& importing);

}  // namespace ui
