// A config, skin or script, edited as text.
#pragma once

#include "ui/modes/view/viewing.h"
#include "ui/session/session.h"

namespace ui {

bool is_text_name(std::string_view path);

/// Opens the pane on that line, or on none for 0. It does nothing for a file that is not there.
void show_text(const Session& session, Viewing& viewing, const std::string& path, int line);
/// Takes in an undo, a remedy or a change on disk.
void refresh_text(const Session& session, Viewing& viewing);
/// After each change of the pane's text.
void take_typed_text(Session& session, TextPane& pane);

}  // namespace ui
