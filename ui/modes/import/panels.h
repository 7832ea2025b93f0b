#pragma once

#include "ui/modes/common/viewport.h"
#include "ui/modes/import/animated_scene.h"
#include "ui/modes/import/importing.h"
#include "ui/widgets/gui.h"

namespace ui {

void draw_source_panel(Gui& gui, Session& session, Importing& importing);
void draw_import_toolbar(Gui& gui, Session& session, const Importing& importing);
void draw_import_timeline(Gui& gui, Session& session, Importing& importing);
/// The scene may point into `player`.
std::string draw_import_viewport(Gui& gui, Session& session, Viewport& viewport, Importing& importing,
                                 AnimatedPlayer& player);

// The inspector's tabs. Which of them need a result, `offered_tabs` knows.
void draw_model_panel(Gui& gui, Session& session, Importing& importing);
void draw_clips_panel(Gui& gui, Session& session, Importing& importing);
void draw_nodes_panel(Gui& gui, Session& session, Importing& importing);
void draw_skeleton_panel(Gui& gui, Session& session, Importing& importing);
void draw_rows_panel(Gui& gui, Session& session, Importing& importing);
void draw_images_panel(Gui& gui, Session& session, Importing& importing);
void draw_import_problems_panel(Gui& gui, Session& session, Importing& importing);

// Over a character at rest. The handles come before the viewport's own button, and the joints right after it.
void draw_cut_handles(Gui& gui, Session& session, const Viewport& viewport, Importing& importing);
void draw_joints(Session& session, const Viewport& viewport, Importing& importing);

ImU32 tint_of(md3::Bone bone);

// While animating: the list on the left, the timeline, and three tabs.
void draw_row_list(Gui& gui, Session& session, Importing& importing);
void draw_key_strips(Gui& gui, Session& session, Importing& importing);
void draw_posing_panel(Gui& gui, Session& session, Importing& importing);
void draw_edited_row_panel(Gui& gui, Session& session, Importing& importing);
void draw_swing_panel(Gui& gui, Session& session, Importing& importing);

// Both come after the viewport's own button.
/// `player` is as it was last shown. Returns whether the mouse holds a handle.
bool drag_handles(Session& session, const Viewport& viewport, Importing& importing, const AnimatedPlayer& player);
void draw_handles(Gui& gui, const Viewport& viewport, const Importing& importing, const AnimatedPlayer& player);

/// A field whose value a click changes. `name` is for programs that drive the window.
bool value_button(Gui& gui, const char* label, float label_width, const std::string& value, const char* name);

struct TickedRow {
    bool toggled = false;
    bool clicked = false;
};
/// A checkbox, and a line beside it. `name` is for programs that drive the window.
TickedRow ticked_row(Gui& gui, const std::string& name, bool is_ticked, std::string_view label, std::string_view detail,
                     bool is_selected = false);

}  // namespace ui
