#pragma once

#include "ui/modes/common/viewport.h"
#include "ui/modes/import/marking.h"
#include "ui/session/importing.h"
#include "ui/widgets/gui.h"

namespace ui {

enum class ImportTab { model, clips, tags, skeleton, rows, images, problems };

void draw_source_panel(Gui& gui, Dialogue& dialogue, Importing& importing);
void draw_import_toolbar(Gui& gui, Session& session, const Importing& importing);
void draw_import_timeline(Gui& gui, Importing& importing);
std::string draw_import_viewport(Gui& gui, Session& session, Viewport& viewport, Importing& importing, ImportTab tab,
                                 Marking& marking);

// The inspector's tabs. Which of them need a result, `offered_tabs` knows.
void draw_model_panel(Gui& gui, Dialogue& dialogue, Importing& importing);
void draw_clips_panel(Gui& gui, Dialogue& dialogue, Importing& importing);
void draw_nodes_panel(Gui& gui, Dialogue& dialogue, Importing& importing, std::string& filter);
void draw_skeleton_panel(Gui& gui, Dialogue& dialogue, Importing& importing, Marking& marking);
void draw_rows_panel(Gui& gui, Dialogue& dialogue, Importing& importing);
void draw_images_panel(Gui& gui, Dialogue& dialogue, Importing& importing);

// Over a character at rest. The handles come before the viewport's own button, and the joints right after it.
void draw_cut_handles(Gui& gui, Dialogue& dialogue, const Viewport& viewport, Importing& importing);
void draw_joints(Dialogue& dialogue, const Viewport& viewport, Importing& importing);

}  // namespace ui
