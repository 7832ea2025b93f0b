#pragma once

#include <string>

#include "ui/modes/common/viewport.h"
#include "ui/modes/view/viewing.h"
#include "ui/session/selection.h"
#include "ui/widgets/gui.h"

namespace ui {

// The inspector's tabs.
void draw_pose_panel(Gui& gui, Session& session, Viewing& viewing);
void draw_tags_panel(Gui& gui, Session& session, Viewing& viewing);
void draw_surfaces_panel(Gui& gui, Session& session, Viewing& viewing);
void draw_frames_panel(Gui& gui, Session& session, Viewing& viewing);
void draw_problems_panel(Gui& gui, Session& session, Viewing& viewing);

// The other panels, and the sections that tabs share.
std::string draw_model_viewport(Gui& gui, Session& session, Viewport& viewport, Viewing& viewing);
std::string draw_first_person_viewport(Gui& gui, Session& session, Viewport& viewport, Viewing& viewing);
void draw_first_person_pane(Gui& gui, Session& session, Viewport& viewport, Viewing& viewing);
void draw_graphs_pane(Gui& gui, Session& session, TagTools& tag_tools);
void draw_toolbar(Gui& gui, Session& session);
void draw_timeline(Gui& gui, Session& session, Viewing& viewing);
float look_height(const md3::Figure& figure);
void draw_look(Gui& gui, OnShow& on_show);
float files_section_height(const Gui& gui, const md3::Figure& figure);
void draw_files_section(Gui& gui, Session& session);
void draw_tag_graphs(Gui& gui, Session& session, Viewing& viewing, const TagChoice& tag, const md3::FrameBlend& frames);
void draw_tag_tools(Gui& gui, Session& session, Viewing& viewing);
void draw_head_tools(Gui& gui, Session& session, Viewing& viewing);
void draw_seam_section(Gui& gui, Session& session, Viewing& viewing);
void draw_texture_view(Gui& gui, Selection& selection, Viewing& viewing, const SurfaceChoice& chosen);
void draw_material_inspector(Gui& gui, Selection& selection, Viewing& viewing, const SurfaceChoice& chosen);
void draw_table(Gui& gui, Session& session, TableTools& table_tools);
void draw_table_header(Gui& gui, Session& session, Viewing& viewing);

void draw_text_pane(Gui& gui, Session& session, TextPane& pane);
void draw_reshape_pane(Gui& gui, Session& session, ReshapePane& pane);
/// Returns whether one of them changed.
bool draw_nudge_fields(Gui& gui, const std::string& name, Nudge& nudge, bool with_scale);

}  // namespace ui
