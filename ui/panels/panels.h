#pragma once

#include "ui/inspection.h"

// Each panel has a file of its own, and draws into the current ImGui window. Those of the inspector, the library and
// the timeline are drawn only while something is open.
namespace ui {

/// Lays out all the panels and the dialog, and stages the scene for the viewport.
void draw_window(State& state);

void draw_menu_bar(State& state);
void draw_library(State& state);
void draw_toolbar(State& state);
/// The toolbar's "Show" and "Light".
void draw_display_menus(State& state);
/// Commands and their labels, at the right end of the present line.
void buttons_at_right(State& state, std::initializer_list<std::pair<const char*, const char*>> buttons);
void draw_viewport(State& state);
/// Covers the viewport with the item that takes its mouse. The two that follow are about that item.
void viewport_button(State& state);
void move_camera(State& state, md3::Camera& camera, bool pans = true);
bool was_clicked();
inline constexpr std::string_view camera_hint = "Drag orbits · right-drag pans · wheel zooms";
std::string use_model_viewport(State& state);
/// Buttons for the commands that step back, play and step on, and a slider. Returns its width.
float draw_transport(State& state, const std::array<const char*, 3>& ids, bool playing, float& speed);
void draw_timeline(State& state);
float timeline_height();
void draw_status_bar(State& state);

void draw_pose_panel(State& state);
void draw_look(State& state);
void draw_files_section(State& state);
float files_section_height(const State& state);
void draw_tags_panel(State& state);
void draw_tag_graphs(State& state, const TagChoice& tag, const md3::FrameBlend& frames);
void draw_seam_section(State& state);
void draw_frames_panel(State& state);
void draw_problems_panel(State& state);
/// Errors and warnings.
std::size_t problem_count(const State& state);
void draw_surfaces_panel(State& state);
void draw_material_inspector(State& state, const SurfaceChoice& chosen);
void draw_texture_view(State& state, const SurfaceChoice& chosen);

void draw_tag_tools(State& state);
void draw_head_tools(State& state);
void draw_table(State& state);
void draw_table_header(State& state);
void draw_range_tools(State& state);

/// Moves and turns the head if the neck is in view, and otherwise the selected tag.
void apply_nudge(State& state, const Nudge& nudge);
/// These follow the invisible button that they lie on, and return whether they took its drag.
bool use_gizmo(State& state);
bool drag_range(State& state, md3::Channel part, Rect strip, int frames);

/// Makes the rectangle a handle to drag, and returns how far it has moved along that axis in this frame.
float splitter(State& state, const char* name, Rect rect, int axis);

/// "LEGS_IDLECR" as "Idle crouched".
std::string animation_title(const md3::Animation& animation);

}  // namespace ui
