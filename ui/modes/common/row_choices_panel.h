#pragma once

#include "ui/session/importing.h"
#include "ui/widgets/gui.h"

namespace ui {

/// Says in a few words where a row's frames come from.
std::string origin_text(const md3::RowReport& made);

/// Draws the fields for what one row of an imported character plays, and at what rate.
void draw_row_choices(Gui& gui, Dialogue& dialogue, Importing& importing, const md3::RowReport& made);

/// Sets what a row plays, as one undo step, and then shows it.
void choose_for_row(Dialogue& dialogue, Importing& importing, const std::string& row, const md3::RowChoice& choice);

}  // namespace ui
