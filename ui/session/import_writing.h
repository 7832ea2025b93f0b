#pragma once

#include "ui/session/importing.h"

namespace ui {

// The result's way into a game folder or a pk3.

/// The icons show what was repainted in the folder of `recipe`.
std::shared_ptr<md3::Imported> with_icons(Session& session, const ImportResult& result, const md3::Recipe& recipe);

/// Asks for the folder if there is none yet or the user has not chosen it, and before replacing a person's files or the
/// import of another source.
void write_import(Session& session, Importing& importing);
void ask_where_to_write(Session& session, Importing& importing);
void ask_where_to_pack(Session& session, Importing& importing);

/// Whether the user has written to the recipe's very output in this window.
bool has_written_there(const Importing& importing);
/// After a new result: writes it, if the user is waiting for that or the recipe says so.
void write_if_due(Session& session, Importing& importing);

}  // namespace ui
