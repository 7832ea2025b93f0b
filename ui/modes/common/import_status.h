#pragma once

#include "md3/format/json.h"
#include "ui/modes/common/mode.h"
#include "ui/session/importing.h"

// What both Import and Animate say about the model that they work on.
namespace ui {

/// Names the recipe, or else the source. It is empty while nothing is open.
std::string title_of(const Importing& importing);
std::string summary_of(const Importing& importing);

/// Returns the recipe, or else the source. A player that is being animated has no file of its own.
md3::fs::path file_of(const Importing& importing);

/// The label of the Problems tab, with their number.
std::string problems_label(const Importing& importing);
void draw_import_problems_panel(Gui& gui, const Importing& importing);

/// Tells of the last compilation's failure, which there must be.
Banner failure_banner(const Importing& importing);

void report_import(md3::Json& json, const Importing& importing);

}  // namespace ui
