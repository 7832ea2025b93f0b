#include <utility>

#include "md3/rig/rig_edits.h"
#include "md3/scene/posing.h"
#include "md3/view/overlays.h"
#include "ui/build/building.h"
#include "ui/build/panels.h"
#include "ui/commands/command.h"
#include "ui/panels/panels.h"
#include "ui/widgets.h"

namespace ui {
namespace {

struct Spot {
    std::size_t limb;
    md3::Anchor anchor;
};

/// On the rig as it was last drawn. It looks through a block being placed, and through whatever hangs on `ignored`.
std::optional<Spot> spot_under_mouse(const State& state, std::string_view ignored = {}, vec2 offset = vec2(0)) {
    const Building& building = *state.building;
    const vec2 mouse = of(ImGui::GetMousePos()) + offset;
    if (!building.instance || !state.viewport.contains(mouse)) return std::nullopt;
    const md3::Rig& rig = *building.shown;
    md3::Scene scene{.instances = {*building.instance}};
    std::erase_if(scene.instances[0].surfaces, [&](const md3::SurfaceDraw& draw) {
        const std::size_t piece = building.assembly.limbs[building.preview->origins[draw.surface].first].piece;
        return piece >= building.rig.pieces.size() || md3::hangs_on(rig, rig.pieces[piece].name, ignored);
    });
    const md3::Ray ray = ray_at(state, mouse);
    const std::optional<md3::Hit> hit = md3::pick(scene, ray);
    if (!hit) return std::nullopt;
    const auto [limb, first_triangle] = building.preview->origins[hit->surface];
    const md3::Transform& transform = building.instance->transform;
    const vec3 point = glm::inverse(transform.axes) * (ray.origin + hit->distance * ray.direction - transform.origin);
    return Spot{limb, md3::anchor_at(rig, building.assembly, limb, building.preview->limbs[limb],
                                     first_triangle + hit->triangle, point)};
}

/// Near the middle it snaps there, and so needs no twin.
md3::Anchor snapped(md3::Anchor anchor) {
    if (std::abs(anchor.point.y) < 0.5F) anchor.point.y = 0;
    if (std::abs(anchor.glue.direction.y) < 0.12F) anchor.glue.direction.y = 0;
    return anchor;
}

/// Returns the rig to show, with the block under the mouse.
md3::Rig place_block(State& state) {
    Building& building = *state.building;
    const std::optional<Spot> spot = state.dialog ? std::nullopt : spot_under_mouse(state);
    const bool came_from_palette =
        ImGui::IsMouseReleased(0) && !state.viewport.contains(of(ImGui::GetIO().MouseClickedPos[0]));
    const bool lets_go = was_clicked() || (came_from_palette && spot);
    md3::Rig rig = building.rig;
    if (!spot && !(lets_go && rig.kind == md3::RigKind::creature && building.assembly.limbs.empty())) return rig;

    md3::Piece& piece = md3::add_piece(rig, building.in_hand, spot ? snapped(spot->anchor) : md3::Anchor{});
    // On one of a pair, it is doubled already.
    piece.mirrored = building.pairs && spot && !md3::find_piece(rig, piece.anchor.parent)->mirrored;
    if (lets_go) {
        edit_rig(state, "Add " + piece.name, [&](md3::Rig& edited) { edited = rig; });
        run(state, "rig.select", piece.name);
    }
    return rig;
}

void slide_or_select(State& state) {
    Building& building = *state.building;
    if (ImGui::IsItemActivated() && ImGui::IsMouseDown(0) && !ImGui::GetIO().KeyShift) {
        const std::optional<Spot> spot = spot_under_mouse(state);
        if (!spot) return;
        const std::size_t index = building.assembly.limbs[spot->limb].piece;
        const md3::Piece& piece = building.shown->pieces[index];
        run(state, "rig.select", piece.name);
        building.twin_selected = std::ranges::find(building.assembly.limbs, index, &md3::Limb::piece) !=
                                 building.assembly.limbs.begin() + static_cast<std::ptrdiff_t>(spot->limb);
        const vec2 foot =
            on_screen(state, building.instance->transform * building.preview->limbs[spot->limb].transform.origin);
        if (piece.anchor.kind != md3::Anchor::Kind::free) building.grab = {.offset = foot - of(ImGui::GetMousePos())};
    }
    if (!building.grab) return move_camera(state, state.camera);
    if (!ImGui::IsMouseDragging(0, 4)) return;
    if (const auto spot = spot_under_mouse(state, building.selected, building.grab->offset))
        edit_piece(state, "Slide", [&](md3::Piece& piece) { piece.anchor = snapped(spot->anchor); });
}

void stage_rig(State& state, const md3::Rig& rig) {
    Building& building = *state.building;
    show_rig(state, rig);
    const auto time = static_cast<md3::Milliseconds>(building.time);
    const md3::RigMoment moment = md3::moment_of(rig, building.assembly, state.figure(), building.clip, time);
    if (!building.preview || building.preview->keys != moment.keys)
        building.preview = md3::make_preview(rig, building.assembly, state.figure(), moment.keys);

    md3::Display display = state.display;
    display.selected_surface.clear();
    display.solo_surface.clear();
    display.hidden_surfaces.clear();
    state.posed = md3::empty_scene(display, state.camera, time);
    const std::optional<std::size_t> own = md3::add_preview(state.posed, *building.preview, moment, display);
    building.instance = own ? std::optional(state.posed.scene.instances[*own]) : std::nullopt;
    if (own && std::exchange(building.frame_due, false)) {
        // With room for what will be added.
        const md3::Bounds bounds = md3::scene_bounds({.instances = {*building.instance}});
        const vec3 room(glm::length(bounds.size()) * (rig.kind == md3::RigKind::head ? 0.16F : 0.03F));
        state.posed.scene.camera = state.camera =
            md3::framing(state.camera, {bounds.minimum - room, bounds.maximum + room * vec3(1, 1, 3)}, state.aspect());
    }
    md3::add_overlays(state.posed, display);
}

}  // namespace

std::string use_build_viewport(State& state) {
    Building& building = *state.building;
    viewport_button(state);
    if (!building.library) {
        state.posed = md3::empty_scene(state.display, state.camera, 0);
        return {};
    }
    // The panels may have changed the rig since it was drawn.
    if (building.in_hand.empty() || !building.preview || !building.shown) stage_rig(state, building.rig);
    if (!ImGui::IsItemActive()) building.grab.reset();
    if (!building.in_hand.empty()) {
        move_camera(state, state.camera);
        stage_rig(state, place_block(state));
        return "Click on the model to place it · Esc puts it back";
    }
    if (!use_grips(state)) slide_or_select(state);
    if (building.grab) stage_rig(state, building.rig);
    return "Drag a grip to reshape · drag a piece to slide it · elsewhere, to orbit";
}

}  // namespace ui
