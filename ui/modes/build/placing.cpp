#include "ui/modes/build/placing.h"

#include <cmath>

#include "md3/blocks/rig_edits.h"
#include "md3/scene/posing.h"
#include "md3/view/overlays.h"

namespace ui {

namespace {

/// Null unless the block in hand is one.
const md3::BlockText* single_block_in_hand(const Building& building) {
    const auto block = building.library->blocks.find(building.in_hand);
    return block != building.library->blocks.end() && block->second->text.is_single ? &block->second->text : nullptr;
}

/// From the side the middle cannot be clicked. So a jaw comes from the front, as high as the click, and a crown from
/// above.
md3::Ray toward_middle(const md3::Transform& rig, const vec3& clicked, const vec3& outward) {
    constexpr float outside = 1024;
    const vec3 middle = glm::inverse(rig.axes) * (clicked - rig.origin) * vec3(1, 0, 1);
    return {rig * (middle + outside * outward), -md3::unit(rig.axes * outward)};
}

}  // namespace

std::optional<Spot> spot_at(const Viewport& viewport, const Building& building, vec2 mouse, std::string_view ignored) {
    if (!building.instance || !viewport.rect.contains(mouse)) return std::nullopt;
    const md3::Rig& rig = *building.shown;
    md3::Scene scene{.instances = {*building.instance}};
    std::erase_if(scene.instances[0].surfaces, [&](const md3::SurfaceDraw& draw) {
        const std::size_t piece = building.assembly.placements[building.preview->origins[draw.surface].first].piece;
        return piece >= building.rig.pieces.size() || md3::hangs_on(rig, rig.pieces[piece].name, ignored);
    });
    md3::Ray ray = ray_at(viewport, mouse);
    std::optional<md3::Hit> hit = md3::pick(scene, ray);
    if (const md3::BlockText* single = single_block_in_hand(building);
        hit && single != nullptr && std::abs(ray.direction.y) > 0.8F) {
        ray = toward_middle(building.instance->transform, ray.origin + hit->distance * ray.direction, single->outward);
        hit = md3::pick(scene, ray);
    }
    if (!hit) return std::nullopt;
    const auto [placement, first_triangle] = building.preview->origins[hit->surface];
    const md3::Transform& transform = building.instance->transform;
    const vec3 point = glm::inverse(transform.axes) * (ray.origin + hit->distance * ray.direction - transform.origin);
    return Spot{placement, md3::anchor_at(rig, building.assembly, placement, building.preview->placements[placement],
                                          first_triangle + hit->triangle, point)};
}

md3::Anchor snapped(md3::Anchor anchor) {
    if (std::abs(anchor.point.y) < 0.5F) anchor.point.y = 0;
    if (std::abs(anchor.glue.direction.y) < 0.12F) anchor.glue.direction.y = 0;
    return anchor;
}

md3::Rig with_block_in_hand(const Building& building, const std::optional<Spot>& spot) {
    md3::Rig rig = building.rig;
    md3::Piece& piece = md3::add_piece(rig, building.in_hand, spot ? snapped(spot->anchor) : md3::Anchor{});
    // On one of a pair, it is doubled already.
    piece.mirrored = building.pairs && spot && single_block_in_hand(building) == nullptr &&
                     !md3::find_piece(rig, piece.anchor.parent)->mirrored;
    return rig;
}

void grab_piece(Gui& gui, const Viewport& viewport, Building& building, std::size_t placement, vec2 mouse) {
    const std::vector<md3::Placement>& placements = building.assembly.placements;
    const md3::Piece& piece = building.shown->pieces[placements[placement].piece];
    select_piece(gui, building, piece.name);
    building.twin_selected =
        &*std::ranges::find(placements, placements[placement].piece, &md3::Placement::piece) != &placements[placement];
    const vec2 foot =
        on_screen(viewport, building.instance->transform * building.preview->placements[placement].transform.origin);
    if (piece.anchor.kind != md3::Anchor::Kind::free) building.grab = {.offset = foot - mouse};
}

void pose_rig(Session& session, Viewport& viewport, Building& building, const md3::Rig& rig) {
    show_rig(session, building, rig);
    const auto time = static_cast<md3::Milliseconds>(building.time);
    const md3::RigMoment moment = md3::moment_of(rig, building.assembly, session.figure(), building.clip, time);
    if (!building.preview || building.preview->rig_frames != moment.rig_frames)
        building.preview = md3::make_preview(rig, building.assembly, session.figure(), moment.rig_frames);

    md3::Display display = session.display;

    display.solo_surface.clear();
    display.hidden_surfaces.clear();
    viewport.posed = md3::empty_scene(display, viewport.camera, time);
    const std::optional<std::size_t> own = md3::add_preview(viewport.posed, *building.preview, moment, display);
    building.instance = own ? std::optional(viewport.posed.scene.instances[*own]) : std::nullopt;
    if (own && std::exchange(building.frame_due, false)) {
        // The view leaves room round the rig for what will be added.
        const md3::Bounds bounds = md3::scene_bounds({.instances = {*building.instance}});
        const vec3 room(glm::length(bounds.size()) * (rig.kind == md3::RigKind::head ? 0.05F : 0.03F));
        viewport.posed.scene.camera = viewport.camera = md3::framing(
            viewport.camera, {bounds.minimum - room, bounds.maximum + room * vec3(1, 1, 2)}, viewport.aspect());
        building.framed_distance = viewport.camera.distance;
    }
    md3::add_overlays(viewport.posed, display);
}

}  // namespace ui
