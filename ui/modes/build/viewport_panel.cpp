#include "md3/scene/posing.h"
#include "ui/modes/build/grips.h"
#include "ui/modes/build/panels.h"
#include "ui/modes/build/placing.h"
#include "ui/modes/common/viewport_mouse.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/text.h"

namespace ui {
namespace {

void draw_grip(Gui& gui, const Grip& grip, bool lit) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const float radius = em(grip.grab.kind == Grab::Kind::radius ? 0.26F : 0.36F);
    const ImU32 tint = grip.grab.kind == Grab::Kind::centre ? colour::accent : colour::warning;
    draw.AddCircleFilled(im(grip.at), radius + em(0.1F), colour::well);
    draw.AddCircleFilled(im(grip.at), radius, lit ? IM_COL32_WHITE : tint);
    gui.items[md3::printable("grip/" + grip.name)] = {grip.at - 1.0F, vec2(2)};
    if (!lit) return;
    const vec2 corner = glm::floor(grip.at + vec2(em(0.9F), -em(1.3F)));
    const vec2 size(text_width(md3::printable(grip.name)) + 1, em());
    draw.AddRectFilled(im(corner - em(0.2F)), im(corner + size + em(0.2F)), faded(colour::well, 0.85F), em(0.2F));
    draw_text(corner, size.x, grip.name, colour::text);
}

/// Returns whether one took the viewport's drag.
bool use_grips(Gui& gui, Session& session, const Viewport& viewport, Building& building) {
    std::optional<Grab>& grab = building.grab;
    if (grab && grab->kind == Grab::Kind::piece) return false;
    const vec2 mouse = of(ImGui::GetMousePos());
    const std::vector<Grip> grips = grips_of(viewport, building);
    const Grip* lit = grip_in_use(grips, grab, mouse, ImGui::IsItemHovered() ? em(0.7F) : 0);
    for (const Grip& grip : grips) draw_grip(gui, grip, &grip == lit);
    if (lit == nullptr) return false;
    if (ImGui::IsItemActivated() && ImGui::IsMouseDown(0)) {
        grab = lit->grab;
        grab->offset = lit->at - mouse;
        if (grab->kind != Grab::Kind::handle) building.spine_point = grab->index;
    }
    if (grab && ImGui::IsMouseDragging(0, 2)) drag_grip(session, viewport, building, *grab, mouse);
    return grab.has_value();
}

bool reaches_out_of_view(const Viewport& viewport, const Building& building) {
    return building.instance &&
           std::ranges::any_of(md3::drawn_points({.instances = {*building.instance}}),
                               [&](const vec3& point) { return !viewport.rect.contains(on_screen(viewport, point)); });
}

/// Returns the rig to show, with the block under the mouse.
md3::Rig place_block(Gui& gui, Session& session, const Viewport& viewport, Building& building) {
    const std::optional<Spot> spot =
        session.question ? std::nullopt : spot_at(viewport, building, of(ImGui::GetMousePos()));
    const bool came_from_palette =
        ImGui::IsMouseReleased(0) && !viewport.rect.contains(of(ImGui::GetIO().MouseClickedPos[0]));
    const bool lets_go = was_clicked() || (came_from_palette && spot);
    const bool is_first_piece =
        lets_go && building.rig.kind == md3::RigKind::creature && building.assembly.placements.empty();
    if (!spot && !is_first_piece) return building.rig;
    md3::Rig rig = with_block_in_hand(building, spot);
    if (lets_go) {
        const std::string name = rig.pieces.back().name;
        edit_rig(session, building, "Add " + name, [&](md3::Rig& edited) { edited = rig; });
        select_piece(gui, building, name);
        building.frame_due =
            viewport.camera.distance == building.framed_distance && reaches_out_of_view(viewport, building);
    }
    return rig;
}

void slide_or_select(Gui& gui, Session& session, Viewport& viewport, Building& building) {
    if (ImGui::IsItemActivated() && ImGui::IsMouseDown(0) && !ImGui::GetIO().KeyShift) {
        const std::optional<Spot> spot = spot_at(viewport, building, of(ImGui::GetMousePos()));
        if (!spot) return;
        grab_piece(gui, viewport, building, spot->placement, of(ImGui::GetMousePos()));
    }
    if (!building.grab) return move_own_camera(viewport);
    if (!ImGui::IsMouseDragging(0, 4)) return;
    if (const auto spot =
            spot_at(viewport, building, of(ImGui::GetMousePos()) + building.grab->offset, building.selected))
        edit_piece(session, building, "Slide", [&](md3::Piece& piece) { piece.anchor = snapped(spot->anchor); });
}

}  // namespace

std::string draw_build_viewport(Gui& gui, Session& session, Viewport& viewport, Building& building) {
    building.frame_due = std::exchange(viewport.frame_due, false) || building.frame_due;
    viewport_button(gui, viewport);
    if (!building.library) {
        viewport.posed = md3::empty_scene(session.display, viewport.camera, 0);
        return {};
    }
    // The panels may have changed the rig since it was drawn.
    if (building.in_hand.empty() || !building.preview || !building.shown)
        pose_rig(session, viewport, building, building.rig);
    if (!ImGui::IsItemActive()) building.grab.reset();
    if (!building.in_hand.empty()) {
        move_own_camera(viewport);
        pose_rig(session, viewport, building, place_block(gui, session, viewport, building));
        return "Click on the model to place it · Esc puts it back";
    }
    if (!use_grips(gui, session, viewport, building)) slide_or_select(gui, session, viewport, building);
    if (building.grab) pose_rig(session, viewport, building, building.rig);
    return "Drag a grip to reshape · drag a piece to slide it · elsewhere, to orbit";
}

}  // namespace ui
