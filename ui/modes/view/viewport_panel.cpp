#include <fmt/core.h>

#include <cmath>
#include <iterator>
#include <utility>

#include "md3/view/overlays.h"
#include "ui/modes/common/viewport_mouse.h"
#include "ui/modes/view/gizmo.h"
#include "ui/modes/view/guides.h"
#include "ui/modes/view/panels.h"
#include "ui/modes/view/picking.h"
#include "ui/modes/view/tag_edits.h"
#include "ui/session/map_choice.h"
#include "ui/session/posing.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

void draw_handle(Gui& gui, std::span<const vec2> handle, int axis, bool is_ring, bool lit) {
    std::vector<ImVec2> points;
    std::ranges::transform(handle, std::back_inserter(points), im);
    const ImU32 tint = lit ? IM_COL32_WHITE : packed(md3::axis_colours[static_cast<std::size_t>(axis)]);
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddPolyline(points.data(), static_cast<int>(points.size()), tint, 0, em(0.19F));
    if (!is_ring) draw.AddCircleFilled(points.back(), em(0.4F), tint);
    gui.items[fmt::format("gizmo/{}", "xyz"[axis])] = {(is_ring ? handle[handle.size() / 8] : handle.back()) - 1.0F,
                                                       vec2(2)};
}

/// Returns whether it took the viewport's drag.
bool use_gizmo(Gui& gui, Session& session, Viewport& viewport, Viewing& viewing) {
    std::optional<GizmoDrag>& drag = viewing.tag_tools.drag;
    const std::optional<md3::Transform> transform = gizmo_transform(session, viewing);
    const bool was_dragging = drag.has_value();
    if (!transform || !ImGui::IsItemActive()) drag.reset();
    if (!transform || !(md3::to_screen(viewport.camera, viewport.aspect(), transform->origin).z > 0))
        return was_dragging;

    const vec2 mouse = of(ImGui::GetMousePos());
    const bool turns = viewing.tag_tools.gizmo_turns;
    const std::optional<int> hovered =
        handle_at(viewport, *transform, turns, mouse, ImGui::IsItemHovered() ? em(0.5F) : 0);
    if (!drag && hovered && ImGui::IsItemActivated() && ImGui::IsMouseDown(0)) {
        drag = {*hovered, mouse, *transform};
        session.playback.playing = false;
    }
    if (drag) {
        const Nudge nudge = nudge_of(viewport, *drag, turns, mouse);
        if (std::exchange(viewing.tag_tools.nudge, nudge) != nudge) apply_nudge(session, viewing, nudge);
    }
    const int lit = drag ? drag->axis : hovered.value_or(-1);
    for (int axis = 0; axis < 3; ++axis)
        draw_handle(gui, handle_points(viewport, *transform, turns, axis), axis, turns, lit == axis);
    return was_dragging || drag;
}

/// A click selects a surface, or drops the selection, or else stands the player on a map's floor.
void take_click(Gui& gui, Session& session, const Viewport& viewport, Viewing& viewing) {
    const vec2 mouse = of(ImGui::GetMousePos());
    const auto hit = surface_at(viewport, mouse);
    if (!hit && session.selection.surface.empty() && session.loaded->surroundings.map)
        return stand_on_floor(session, ray_at(viewport, mouse));
    show_surface(gui, session.selection, viewing, hit ? hit->key : "", hit ? hit->triangle : std::nullopt);
}

void take_mouse(Gui& gui, Session& session, Viewport& viewport, Viewing& viewing) {
    const ImGuiIO& io = ImGui::GetIO();
    if (const auto moved = dragged(viewport.rect); moved && io.KeyCtrl && io.MouseDown[0]) {
        // The head follows the mouse from whichever side it is seen.
        md3::Look& look = session.playback.look;
        const float side =
            std::cos(glm::radians(viewport.camera.yaw - session.loaded->surroundings.spot.yaw)) < 0 ? 1 : -1;
        look = {md3::arc(look.yaw + side * moved->x * degrees_per_height),
                std::clamp(look.pitch + moved->y * degrees_per_height, -88.0F, 88.0F)};
        return;
    }
    move_own_camera(viewport);
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0)) run(*gui.commands, "camera.frame");
    if (was_clicked()) take_click(gui, session, viewport, viewing);
}

void draw_portrait(OnShow& on_show, Viewport& viewport) {
    const Rect rect{viewport.rect.end() - vec2(em(8), em(9)), vec2(em(7.5F))};
    ImGui::GetWindowDrawList()->AddRect(im(rect.corner - 1.0F), im(rect.end() + 1.0F), colour::hovered);
    viewport.inset = {rect, md3::portrait(on_show.figure(), display_of(on_show), on_show.playback.now)};
}

}  // namespace

std::string draw_model_viewport(Gui& gui, Session& session, Viewport& viewport, Viewing& viewing) {
    viewport_button(gui, viewport);
    if (!use_gizmo(gui, session, viewport, viewing)) take_mouse(gui, session, viewport, viewing);
    const md3::Display display = display_of(session);
    const md3::Poser poser = timeline_poser(session.playback);
    if (std::exchange(viewport.frame_due, false)) {
        viewport.camera = md3::framing_in_scene(*session.loaded, viewport.camera,
                                                md3::posed_bounds(*session.loaded, display, poser), viewport.aspect());
        viewport.wall_share = 1;
    }
    const md3::Map* map = session.loaded->surroundings.map.get();
    if (map != nullptr) keep_camera_in_map(viewport, *map);
    viewport.posed =
        md3::pose_scene(*session.loaded, display, poser, viewport.camera, viewport.aspect(), session.playback.now);
    add_guides(session, viewport, viewing);
    if (viewing.show_portrait && session.figure().part(md3::PartRole::head) != nullptr)
        draw_portrait(session, viewport);
    if (map != nullptr) return fmt::format("{} · click a floor to stand there", camera_hint);
    return fmt::format("{}{}", camera_hint, session.figure().player ? " · Ctrl+drag moves the look" : "");
}

}  // namespace ui
